import "./catalog_test.js";
import "./guard_test.js";
import "./partitions_test.js";
import "./preview_test.js";
