import "./server_test.js";
import "./level_test.js";
import "./game_test.js";
import "./orbit_camera_test.js";
import "./crowd_test.js";
