// One program, so that all share one browser.

import "./player_test.js";
import "./preview_test.js";
import "./shell_test.js";
import "./module_test.js";
import "./outside_changes_test.js";
import "./editors_test.js";
import "./walk_through_test.js";
import "./store_test.js";
