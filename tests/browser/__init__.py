"""Tests in a real browser. As a package, they close Chromium and its event loop before other tests run."""
