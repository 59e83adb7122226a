// The assignment form: only the ticked lessons show their step weights, and only theirs are sent.

function showWeights() {
  for (const lesson of document.querySelectorAll("input[name=lesson]")) {
    const weights = lesson.closest("li").querySelector("details");
    weights.hidden = weights.querySelector("fieldset").disabled = !lesson.checked;
  }
}

document.addEventListener("change", showWeights);
addEventListener("pageshow", showWeights);
showWeights();
