"""Every term that the lessons define. A term in bold opens its definition, on any page."""

import re

DEFINITIONS = {
    "adjusted R²": "R², made a little smaller for each predictor in the model. On average, a useless "
    "predictor does not raise it.",
    "ANOVA table": "A table, found in many textbooks, that splits SST into SSR and SSE and gives the F test.",
    "assumption": "Something that must be true of the data for a result to be trusted.",
    "best line": "The line with the smallest SSE. It is also called the least-squares line.",
    "Breusch-Pagan test": "A test of whether the spread of the residuals changes along the line.",
    "confidence interval": "A range for an average, such as the average y at one x. A 95% interval is made "
    "in a way that includes the true average for 95 samples in 100.",
    "Cook's distance": "A number that says how far the predictions would move if one row were left out.",
    "correlation": "A number from −1 to 1, written r. It says how closely the dots follow a straight line, "
    "and whether that line rises or falls.",
    "cost function": "A number that says how badly a model fits, and which we make as small as possible. "
    "The SSE is one. It is also called a loss.",
    "covariance": "Multiply x − x̄ by y − ȳ for each dot, add these up, and divide by n − 1, where n is the "
    "number of dots. It is positive when x and y tend to be high together.",
    "cross term": "The part of SST that is in neither SSR nor SSE. It is 0 for the best line.",
    "degrees of freedom": "For residuals: the number of dots, minus the number of slopes and intercepts that "
    "were fitted. For a model: the number of its slopes.",
    "dependent variable": "The quantity that we predict. It is y, on the vertical axis.",
    "diverge": "To move farther from the answer with every step.",
    "explained": "The part of a dot's distance from ȳ that the line predicts: ŷ − ȳ. Explained means "
    "predicted. It does not mean caused.",
    "explanatory variable": "The quantity that we predict from. It is x, on the horizontal axis.",
    "extrapolation": "Predicting at an x outside the range of the data, where the line may no longer hold.",
    "F test": "A test of whether a model predicts better than it would by chance alone.",
    "feature": "A quantity that we predict from. With one feature, it is x.",
    "gradient": "How fast the loss changes as the slope changes, and as the intercept changes. It points in "
    "the direction in which the loss rises fastest.",
    "gradient descent": "A way to fit a model by many small steps. Each step goes against the gradient, so "
    "that the loss falls.",
    "independent variable": "The quantity that we predict from. It is x, on the horizontal axis.",
    "indicator variable": "A column that is 1 for the rows of one group and 0 for all other rows.",
    "influential point": "A dot that moves the best line a lot. Without it, the line would be different.",
    "intercept": "What the line predicts where x is 0.",
    "learning rate": "A number that sets the size of each step in gradient descent.",
    "least-squares line": "The line with the smallest SSE. These lessons also call it the best line.",
    "leverage": "How unusual a dot's x is. A dot far from x̄ has high leverage, so it can tilt the best line.",
    "likelihood": "How well a line and a σ agree with the data. Take the height of the normal curve at each "
    "dot, and multiply all those heights.",
    "log-likelihood": "The logarithm of the likelihood. It rises and falls with the likelihood, and is "
    "easier to work with.",
    "loss": "A number that says how badly a model fits. Here it is the mean squared error, MSE.",
    "MAE": "The mean absolute error: the average size of the residuals, ignoring their signs.",
    "mean": "The ordinary average: add the values and divide by how many there are. x̄ is the mean of x, and "
    "ȳ is the mean of y.",
    "median": "The middle value. Half of all cases are below it.",
    "MSE": "The mean squared error: the SSE divided by the number of dots, n. In an ANOVA table, “MSE” "
    "divides by n − 2 instead.",
    "multiple regression": "Predicting y from two or more predictors at once.",
    "normal curve": "A bell-shaped curve. It says that small errors are common and large errors are rare.",
    "outlier": "A dot that lies far from the pattern of the others.",
    "p-value": "The chance of a result at least this far from 0, if the true value were 0.",
    "partial derivative": "How fast a result changes when one input changes and the others stay the same.",
    "prediction interval": "A range for one new case. A 95% interval is made in a way that includes the new "
    "y 95 times in 100.",
    "predictor": "A quantity that we use to predict y.",
    "Q-Q plot": "A plot of the sorted residuals against the values that a normal curve would give.",
    "R²": "The fraction of SST that a line removes: 1 − SSE/SST. It is 1 for a perfect line, and 0 for the "
    "flat line at the mean.",
    "residual": "A dot's real y minus the y that the line predicts: y − ŷ. It is positive above the line and "
    "negative below it. It is also called an error.",
    "residual plot": "A plot that shows each dot's residual in place of its y.",
    "response variable": "The quantity that we predict. It is y, on the vertical axis.",
    "RMSE": "The root mean squared error: the square root of the MSE. It is the size of a typical residual, "
    "in the same unit as y.",
    "RSE": "The residual standard error: like the RMSE, but dividing by n − 2 for a line. Many books call it "
    "s.",
    "sample": "The cases that were measured, out of all the cases that could have been.",
    "Shapiro-Wilk test": "A test of whether the residuals could have come from a normal curve.",
    "Simpson's paradox": "The trend within every group is the opposite of the trend of all the groups "
    "together.",
    "slope": "How much the line's prediction changes when x is 1 higher. A positive slope rises to the "
    "right, and a negative slope falls.",
    "SSE": "The sum of squared errors: square every residual and add them up. The smaller it is, the better "
    "the line fits.",
    "SSR": "The explained sum of squares: square every ŷ − ȳ and add them up. Some books use SSR for our "
    "SSE.",
    "SST": "The total sum of squares: square every y − ȳ and add them up. It is the SSE of the flat line at "
    "the mean.",
    "standard deviation": "The typical distance of some values from their mean. It is written s or SD, or σ "
    "for a normal curve.",
    "standard error": "How far an estimate would typically be from the truth, over many samples.",
    "standardise": "To subtract the mean from each value and then divide by the standard deviation.",
    "supervised learning": "Fitting a rule to examples whose right answers are known.",
    "target": "The quantity that we predict. It is y, on the vertical axis.",
    "variance inflation factor": "VIF for short. It says how much less certain a slope is because the other "
    "predictors carry the same information. 1 means that they carry none of it.",
    "variation": "How much the values of y differ from their mean. SST measures it.",
}
_BY_SPELLING = {term.lower() + ending: term for term in DEFINITIONS for ending in ("s", "d", "")}
_CODE_OR_BOLD = re.compile(r"(`+).*?\1|\*\*([^*`]+)\*\*")


def term_for(words: str) -> str | None:
    """The glossary's term that these words name, with or without a capital or an ending."""
    return _BY_SPELLING.get(words.lower())


def with_links(markdown: str) -> str:
    """Each bold term becomes a link that static/widgets/glossary.js answers. Code spans are users' text."""

    def linked(found: re.Match[str]) -> str:
        term = found[2] and term_for(found[2])
        return f"[{found[0]}](#term-{list(DEFINITIONS).index(term)})" if term else found[0]

    return _CODE_OR_BOLD.sub(linked, markdown)
