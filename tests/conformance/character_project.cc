#include "sinew/tests/conformance/character_project.h"

namespace sinew::conformance {

// Numbers such as 1e-40 are denormal, for flush-to-zero to find.
const char kCharacterProject[] = R"({"assets": {
  "character/baked": {
    "loop": true, "sync_points": [0.1, 0.55],
    "root_motion": {"joint": "joint2", "axes": "xyz", "yaw": true},
    "events": [{"name": "step", "time": 0, "payload": "left"},
               {"name": "step", "time": 0.55, "payload": "right"},
               {"name": "seam", "time": 0.8, "duration": 0.4, "payload": 0.3}],
    "user_channels": {
      "grip": {"keys": [{"time": 0, "value": [0.1, 1e-40]}, {"time": 0.4, "value": [0.9, -3e-39]},
                        {"time": 0.4, "value": [0.3, 2e-40]}, {"time": 1, "value": [0.7, 0]}]},
      "gaze": {"quaternion": true, "keys": [{"time": 0, "value": [0, 0.6, 0, 0.8]},
                                            {"time": 1, "value": [0.8, 0, 0, -0.6]}]}},
    "thresholds": [{"name": "gripping", "channel": "grip", "value": 0.6}]},
  "character/still": {"events": [{"name": "pose", "time": 0}]},

  "walk": {"type": "animation", "clip": "character/sparse", "loop": true, "close_loop": 0.1,
           "sync_points": [0.3, 0.05], "root_motion": {"velocity": [0, 1e-40, 1.3]},
           "events": [{"name": "step", "time": 0.3}]},
  "strafe": {"type": "animation", "clip": "character/sparse", "from": 0.1, "to": 0.45, "loop": true,
             "root_motion": {"velocity": [2.9, 0, 0.4]},
             "user_channels": {"grip": {"interpolation": "step", "keys": [
               {"time": 0.1, "value": [1]}, {"time": 0.2, "value": [0.25]}]}}},
  "left": {"type": "animation", "clip": "character/sparse", "to": 0.15, "loop": true,
           "root_motion": {"turn_rate": 110}},
  "mirrored": {"type": "animation", "clip": "left", "mirror": true,
               "mirror_pairs": {"value1": "value2"}},
  "sway": {"type": "animation", "clip": "character/tumble", "to": 0.125, "ping_pong": true,
           "events": [{"name": "swing", "time": 0.02, "duration": 0.08}]},
  "twitch": {"type": "animation", "clip": "character/sparse", "to": 0.2, "loop": true,
             "additive": {"time": 0.1}},

  "upper": {"type": "mask", "skeleton": "character/skeleton",
            "joints": {"joint5": 1, "joint9": 0.3, "joint0": 1}, "values": {"value1*": 0.5}},
  "coarse": {"type": "mask", "skeleton": "character/skeleton",
             "joints": {"joint2": 1, "joint16": 0}},

  "tails": {"type": "springs", "gravity": [1e-40, -9.81, 0], "wind": "velocity", "radius": 0.02,
    "chains": [{"joints": ["joint9", "joint10", "joint11"], "tip": [0.1, 0.2, 0], "max_angle": 40},
               {"joints": ["joint17", "joint19"], "stiffness": "speed", "inertia": 0.6}],
    "colliders": [{"joint": "joint8", "end": [0.3, 0, 0], "radius": 0.2}, {"normal": [0.1, 1, 0]}]},
  "doll": {"type": "ragdoll", "bodies": [
    {"joint": "joint2"}, {"joint": "joint5", "position": [0, 0.1, 0], "rotation": [1, 2, 3, 4]}]},
  "swapped": {"type": "retargeter", "from": "character/skeleton", "to": "character/skeleton",
              "joints": {"joint0": "", "joint1": "", "joint5": "joint9", "joint9": "joint8"}},

  "backward": {"type": "playback", "controller": "character/tumble", "speed": -0.7, "wrap": "loop"},
  "paced": {"type": "playback", "controller": "character/baked", "speed": "pace"},
  "mix": {"type": "blend", "sync": false, "events": "heaviest", "children": [
    {"controller": "paced", "weight": 0.4}, {"controller": "sway", "weight": "lean"}]},
  "gait": {"type": "blend_array", "parameter": "speed", "children": [
    {"controller": "walk", "at": 0.2}, {"controller": "character/baked", "at": 1.5}]},
  "aim": {"type": "blend_space", "parameters": ["bearing", "speed"], "geometry": "wrapped",
          "children": [{"controller": "walk", "at": [0, 0]}, {"controller": "strafe", "at": [100, 1]},
                       {"controller": "backward", "at": [-130, 0.5]}]},
  "combo": {"type": "sequence", "fade": 0.06, "children": [
    {"controller": "character/tumble"}, {"controller": "sway", "duration": 0.3}]},
  "fidget": {"type": "random", "seed": 5, "fade": 0.05, "children": [
    {"controller": "sway", "chance": 3}, {"controller": "character/still", "duration": 0.2},
    {"controller": "mirrored"}]},
  "roam": {"type": "locomotion", "facing": "facing", "idle": "fidget", "moves": ["walk", "strafe"],
           "turn_left": "left", "turn_right": "mirrored", "acceleration": 7},
  "brain": {"type": "state_machine",
    "states": {"roaming": "roam", "running": "gait", "aiming": "aim", "mixing": "mix", "striking": "combo"},
    "transitions": [
      {"to": "striking", "trigger": "strike", "buffer": 0.1, "fade": 0.15, "inertialize": true},
      {"from": "striking", "to": "aiming", "window": "swing", "when": ["speed > 1"], "fade": 0.3},
      {"from": "striking", "to": "roaming", "exit_time": 0.9},
      {"from": "roaming", "to": "running", "when": ["|velocity| > 2"], "after": 0.8, "fade": 0.4},
      {"from": "running", "to": "aiming", "exit_time": 1.25, "inertialize": true},
      {"from": "aiming", "to": "mixing", "after": 0.7, "fade": 0.25},
      {"from": "mixing", "to": "roaming", "when": ["armed"], "after": 0.1, "fade": 0}]},
  "dressed": {"type": "layers", "base": "brain", "layers": [
    {"controller": "backward", "mask": "upper", "weight": "armed"},
    {"controller": "twitch", "weight": "lean"}]},
  "hero": {"type": "slot", "base": "dressed", "mask": "coarse", "fade_in": 0.12, "room": 6},
  "limping": {"type": "clip_set", "clips": [{"replace": "walk", "with": "character/baked"}]},

  "plant": {"type": "foot_planting", "pelvis": "joint2", "contact_height": 3, "contact_speed": 9, "legs": [
    {"joints": ["joint28", "joint29", "joint30", "joint31"]},
    {"joints": ["joint21", "joint22", "joint23"], "ankle_height": 0.1}]},
  "watch": {"type": "head_tracking", "joints": ["joint8", "joint9"], "shares": [1, 2],
            "target": [1001, 1, 0], "space": "world", "offset": [0, 0.1, 1e-40]},
  "reach": {"type": "two_bone_ik", "joints": ["joint4", "joint5", "joint7"], "target": [1001, 0.2, -2],
            "space": "world", "pole": "velocity", "softness": 0.05, "weight": "speed"},
  "point": {"type": "aim", "joint": "joint9", "target": "velocity", "offset": [0, 0.1, 0], "pole": [0, 1, 0]},

  "strain": {"type": "full_body_ik", "iterations": 5,
    "effectors": {"joint11": {"target": "velocity", "rotation": [10, 1e-40, -40], "weight": "speed"}},
    "joints": {"joint8": {"from": "pose", "twist": [-20, 20], "tilt": [-30, 50], "travel": [0.1, 0, 0.2]},
               "joint10": {"bend": [0, 140], "mobility": 0.4}}},
  "mood": {"type": "attitude", "pelvis": "joint8",
    "legs": [{"hip": "joint9", "knee": "joint10", "foot": "joint11"}],
    "postures": {"low": {"weight": "speed", "joints": {"joint8": {"turn": [9, 0, 4], "offset": [0, -0.1, 1e-40]}}},
                 "wry": {"weight": 0.3, "joints": {"joint8": {"turn": [0, 30, 0]}}}}},

  "duel": {"type": "scene", "actors": [
    {"name": "player", "character": "character/character", "controller": "hero",
     "transformations": ["reach", "point"],
     "position": [1000.1, 0, -3], "yaw": 33, "parameters": {"pace": 1.1},
     "bindings": [
       {"parameter": "velocity", "input": "key.KeyW", "scale": [0, 0, 1.9], "smoothing": 0.1},
       {"parameter": "velocity", "input": "gamepad.left_x", "scale": [2.3, 0, 0]},
       {"parameter": "armed", "input": "mouse.right"},
       {"parameter": "lean", "value": 0.35, "when": ["!armed"]},
       {"parameter": "speed", "every": 0.5, "random": {"min": 0.1, "max": 1.8}},
       {"trigger": "strike", "input": "mouse.left", "when": ["speed > 1.3"]}]},
    {"name": "enemy", "skeleton": "character/skeleton", "controller": "brain", "clip_set": "limping",
     "position": [1002, 0, 1], "seed": 9, "transformations": ["tails", "doll", "strain", "mood"],
     "bindings": [
       {"parameter": "velocity", "direction_to": "player", "scale": 2.1},
       {"parameter": "speed", "distance_to": "player", "scale": 0.15, "offset": 0.05},
       {"parameter": "bearing", "bearing_to": "player"},
       {"parameter": "lean", "event": "seam"},
       {"trigger": "strike", "event": "swing", "of": "player"},
       {"trigger": "strike", "every": 1.7, "chance": 0.4}]},
    {"name": "guard", "skeleton": "character/skeleton", "controller": "character/baked",
     "position": [999, 0, -1], "transformations": ["plant", "watch"]},
    {"name": "statue", "skeleton": "character/skeleton", "controller": "walk", "retargeter": "swapped",
     "rotation": [0.5, 0.5, -0.5, 0.5], "root_motion": false}]}
}})";

}  // namespace sinew::conformance
