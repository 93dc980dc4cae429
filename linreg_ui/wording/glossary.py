"""Every term that the lessons define. A term in bold opens its definition, on any page."""

import re

DEFINITIONS = {
    "adjusted R²": "R², made a little smaller for each predictor in the model. On average, a useless "
    "predictor does not raise it.",
    "alternative hypothesis": "What we would believe instead, if the data is hard to explain by the null "
    "hypothesis. For example: the true slope is not 0.",
    "ANOVA table": "A table, found in many textbooks, that splits SST into SSR and SSE and gives the F test.",
    "association": "Two variables have one if knowing one of them helps you to predict the other. It does "
    "not show that one causes the other.",
    "assumption": "Something that must be true of the data for a result to be trusted.",
    "best line": "The line with the smallest SSE. It is also called the least-squares line.",
    "bootstrap": "A way to imitate taking new samples. Draw n dots at random from your n dots, putting each "
    "one back before the next draw.",
    "Breusch-Pagan test": "A test of whether the spread of the residuals changes along the line.",
    "confidence interval": "A range for a true value, such as the true slope or the average y at one x. A "
    "95% interval is made in a way that includes the true value for 95 samples in 100.",
    "confidence level": "How often the method gives an interval that includes the truth, such as 95% of the "
    "time. A higher level needs a wider interval.",
    "Cook's distance": "A number that says how far the predictions would move if one row were left out.",
    "correlation": "A number from −1 to 1, written r. It says how closely the dots follow a straight line, "
    "and whether that line rises or falls.",
    "cost function": "A number that says how badly a model fits, and which we make as small as possible. "
    "The SSE is one. It is also called a loss.",
    "covariance": "Multiply x − x̄ by y − ȳ for each dot, add these up, and divide by n − 1, where n is the "
    "number of dots. It is positive when x and y tend to be high together.",
    "cross term": "The part of SST that is in neither SSR nor SSE. It is 0 for the best line.",
    "cross-validation": "A way to test a model with every dot. Deal the dots into groups, called folds. "
    "Hold back each fold in turn, fit on the others, and test on that fold.",
    "degree": "The highest power of x in a curve. Degree 1 is a straight line, degree 2 can turn once, "
    "degree 3 can turn twice, and so on.",
    "degrees of freedom": "For residuals: the number of dots, minus the number of slopes and intercepts that "
    "were fitted. For a model: the number of its slopes.",
    "dependent variable": "The quantity that we predict. It is y, on the vertical axis.",
    "direction": "Whether the dots rise or fall as you look to the right. Rising is positive, and falling "
    "is negative.",
    "diverge": "To move farther from the answer with every step.",
    "explained": "The part of a dot's distance from ȳ that the line predicts: ŷ − ȳ. Explained means "
    "predicted. It does not mean caused.",
    "explanatory variable": "The quantity that we predict from. It is x, on the horizontal axis.",
    "extrapolation": "Predicting at an x outside the range of the data, where the line may no longer hold.",
    "F test": "A test of whether a model predicts better than it would by chance alone.",
    "feature": "A quantity that we predict from. With one feature, it is x.",
    "form": "The shape that the dots follow, such as a straight line or a curve.",
    "gradient": "How fast the loss changes as the slope changes, and as the intercept changes. It points in "
    "the direction in which the loss rises fastest.",
    "gradient descent": "A way to fit a model by many small steps. Each step goes against the gradient, so "
    "that the loss falls.",
    "independent variable": "The quantity that we predict from. It is x, on the horizontal axis.",
    "indicator variable": "A column that is 1 for the rows of one group and 0 for all other rows.",
    "influential point": "A dot that moves the best line a lot. Without it, the line would be different.",
    "interaction": "The slope for one predictor depends on another predictor. On a plot, the lines are not "
    "parallel.",
    "intercept": "What the line predicts where x is 0.",
    "lasso": "A fit with a penalty on the sizes of the slopes, ignoring their signs. It can make a slope "
    "exactly 0, which leaves that predictor out.",
    "learning rate": "A number that sets the size of each step in gradient descent.",
    "least-squares line": "The line with the smallest SSE. These lessons also call it the best line.",
    "leverage": "How unusual a dot's x is. A dot far from x̄ has high leverage, so it can tilt the best line.",
    "likelihood": "How well a line and a σ agree with the data. Take the height of the normal curve at each "
    "dot, and multiply all those heights.",
    "log-likelihood": "The logarithm of the likelihood. It rises and falls with the likelihood, and is "
    "easier to work with.",
    "loss": "A number that says how badly a model fits. Here it is the mean squared error, MSE. With the "
    "machine-learning notation, it is half the MSE.",
    "lurking variable": "Something that is not on the plot, but is linked to both x and y. It can make them "
    "go together when neither causes the other. It is also called a confounder.",
    "MAE": "The mean absolute error: the average size of the residuals, ignoring their signs.",
    "mean": "The ordinary average: add the values and divide by how many there are. x̄ is the mean of x, and "
    "ȳ is the mean of y.",
    "median": "The middle value. Half of all cases are below it.",
    "mini-batch": "A few rows, chosen at random, that one step of gradient descent uses in place of all the "
    "rows.",
    "MSE": "The mean squared error: the SSE divided by the number of dots, n. In an ANOVA table, “MSE” "
    "divides by n − 2 instead.",
    "multiple regression": "Predicting y from two or more predictors at once.",
    "normal curve": "A bell-shaped curve. It says that small errors are common and large errors are rare.",
    "null hypothesis": "The claim that there is no link between x and y, so that the true slope is 0. A "
    "test asks how surprising the data would be if this were true.",
    "observational study": "A study that only measures what happens, and does not decide who gets which x. "
    "By itself, it cannot show that x causes y.",
    "outlier": "A dot that lies far from the pattern of the others.",
    "overfitting": "Fitting the training dots so closely that the model follows their random scatter. It "
    "then predicts new dots badly.",
    "p-value": "The chance of a result at least this extreme, if the null hypothesis were true. For a "
    "slope: the chance of a slope at least this far from 0, if the true slope were 0.",
    "partial derivative": "How fast a result changes when one input changes and the others stay the same.",
    "penalty": "An amount that is added to the loss when a model's slopes are large. It makes the model "
    "prefer small slopes.",
    "prediction interval": "A range for one new case. A 95% interval is made in a way that includes the new "
    "y 95 times in 100.",
    "predictor": "A quantity that we use to predict y.",
    "Q-Q plot": "A plot of the sorted residuals against the values that a normal curve would give.",
    "randomised experiment": "A study in which chance decides who gets which x. Then only chance links x to "
    "any lurking variable, so a clear trend is evidence that x causes y.",
    "regression to the mean": "A case whose x is far from the mean has, on average, a y that is fewer "
    "standard deviations from the mean. Nothing pulls it there. It happens whenever r is not 1 or −1.",
    "restricted range": "Data that covers only a part of the values that x can have. It usually brings r "
    "closer to 0.",
    "ridge regression": "A fit with a penalty on the squares of the slopes. It makes them smaller, but does "
    "not make them exactly 0.",
    "R²": "The fraction of SST that a line removes: 1 − SSE/SST. It is 1 for a perfect line, and 0 for the "
    "flat line at the mean.",
    "residual": "A dot's real y minus the y that the line predicts: y − ŷ. It is positive above the line and "
    "negative below it. It is also called an error.",
    "residual plot": "A plot that shows each dot's residual in place of its y.",
    "response variable": "The quantity that we predict. It is y, on the vertical axis.",
    "rise": "How far a line goes up between two of its points. It is negative if the line goes down. The "
    "slope is the rise divided by the run.",
    "RMSE": "The root mean squared error: the square root of the MSE. It is the size of a typical residual, "
    "in the same unit as y.",
    "RSE": "The residual standard error: like the RMSE, but dividing by n − 2 for a line. Many books call it "
    "s.",
    "run": "How far you go to the right between two points of a line. The slope is the rise divided by the "
    "run.",
    "s": "The typical size of a residual, in the same unit as y. Divide the SSE by n − 2, and take the "
    "square root. It is the same as the RSE.",
    "sample": "The cases that were measured, out of all the cases that could have been.",
    "scatterplot": "A plot with one dot for each case, placed by its x and its y.",
    "seed": "A number that fixes a computer's random choices. The same seed gives the same result every "
    "time.",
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
    "strength": "How closely the dots follow their form. It is strong if they lie close to it, and weak if "
    "they are widely scattered.",
    "supervised learning": "Fitting a rule to examples whose right answers are known.",
    "t curve": "A bell-shaped curve that shows which values of t chance alone would give. t is a slope "
    "divided by its standard error. The curve is also called Student's t distribution.",
    "target": "The quantity that we predict. It is y, on the vertical axis.",
    "test error": "The size of a typical residual (the RMSE) for the dots that were held back when the "
    "model was fitted.",
    "training error": "The size of a typical residual (the RMSE) for the dots that the model was fitted on.",
    "transform": "To replace each value with a function of it, such as its logarithm or its square root. "
    "This can straighten a curve.",
    "variance inflation factor": "VIF for short. It says how much less certain a slope is because the other "
    "predictors carry the same information. 1 means that they carry none of it.",
    "variation": "How much the values of y differ from their mean. SST measures it.",
}
# A single letter takes no ending, since SS and SD are not forms of s.
_BY_SPELLING = {
    term.lower() + ending: term
    for term in DEFINITIONS
    for ending in (("s", "d", "") if len(term) > 1 else ("",))
}
_CODE_OR_BOLD = re.compile(r"(`+).*?\1|\*\*([^*`]+)\*\*")


def term_for(words: str) -> str | None:
    """The glossary's term that these words name, with or without a capital or an ending."""
    return _BY_SPELLING.get(words.lower())


def with_links(markdown: str) -> str:
    """Makes each bold term a link that static/widgets/glossary.js opens. Code spans are left alone."""

    def linked(found: re.Match[str]) -> str:
        term = found[2] and term_for(found[2])
        return f"[{found[0]}](#term-{list(DEFINITIONS).index(term)})" if term else found[0]

    return _CODE_OR_BOLD.sub(linked, markdown)
