import "./packer_test.js";
import "./project_test.js";
import "./pages_test.js";
