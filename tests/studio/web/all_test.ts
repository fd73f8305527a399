// One program, so that all share one browser.

import "./shell_test.js";
