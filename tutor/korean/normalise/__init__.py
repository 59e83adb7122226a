"""Text to text: one spelling for what students type in many ways."""
