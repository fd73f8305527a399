import "./command_line_test.js";
import "./web_test.js";
