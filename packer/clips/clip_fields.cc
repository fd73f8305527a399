#include "sinew/packer/clips/clip_fields.h"

#include <algorithm>
#include <string>
#include <utility>

#include "sinew/packer/modules/field_parts.h"

namespace sinew::packer {
namespace {

constexpr double kLargest = 1e9;  // That the loader takes.

Field Ranged(Field field, double minimum, double maximum) {
  field.minimum = minimum;
  field.maximum = maximum;
  return field;
}

Field Seconds(std::string name, std::string help) {
  Field field = Plain(std::move(name), FieldKind::kNumber, std::move(help));
  field.minimum = 0;
  return field;
}

Field Object(std::string name, std::string help, std::vector<Field> fields) {
  Field field = Plain(std::move(name), FieldKind::kObject, std::move(help));
  field.fields = std::move(fields);
  return field;
}

Field RootMotionField() {
  return Object(
      "root_motion", "How the clip moves the actor: taken out of a joint, given, or measured.",
      {Plain("joint", FieldKind::kText, "The joint whose motion becomes the actor's."),
       Plain("axes", FieldKind::kText,
             "The model-space axes to take from the joint, as letters. The default is \"xz\"."),
       Plain("yaw", FieldKind::kFlag, "Also takes the joint's turn about +Y. Off by default."),
       Plain("velocity", FieldKind::kVector, "For a clip made in place, in metres a second."),
       ListOf(Plain("feet", FieldKind::kText,
                    "For a clip made in place: joints that give its velocity while planted.")),
       Ranged(Plain("turn_rate", FieldKind::kNumber,
                    "For a clip made in place, in degrees a second about +Y. The default is 0."),
              -kLargest, kLargest)});
}

Field EventsField() {
  return ListOf(
      Object("events", "Moments and stretches of the clip that the game is told of.",
             {Required(Plain("name", FieldKind::kText, "The event's name.")),
              Required(Seconds("time", "When it fires, in seconds.")),
              Seconds("duration", "How long it lasts, in seconds. The default is 0: an instant."),
              Ranged(Plain("payload", FieldKind::kNumberOrText, "A number or text for the game."),
                     -kLargest, kLargest)}));
}

Field UserChannelsField() {
  Field interpolation =
      Plain("interpolation", FieldKind::kChoice, "Between keys. The default is \"linear\".");
  interpolation.choices = {"linear", "step"};
  return MapOf(Object(
      "user_channels", "Curves for the game to read, by name.",
      {Required(ListOf(Object("keys", "In order of time. Two at one time make a jump.",
                              {Required(Seconds("time", "In seconds.")),
                               Required(Plain("value", FieldKind::kNumbers,
                                              "One to four numbers, as many in each key."))}))),
       interpolation,
       Plain("quaternion", FieldKind::kFlag, "The values are rotations. Off by default.")}));
}

Field ThresholdsField() {
  return ListOf(
      Object("thresholds", "Events that last for as long as a channel is above a value.",
             {Required(Plain("name", FieldKind::kText, "The event's name.")),
              Required(Plain("channel", FieldKind::kText,
                             "A user channel, or a float or weight channel of the clip.")),
              Required(Plain("value", FieldKind::kNumber, "In the channel's units.")),
              Ranged(Plain("component", FieldKind::kInteger,
                           "Which of the channel's numbers to watch. The default is 0."),
                     0, 3)}));
}

Field AdditiveField(bool in_definition) {
  Field additive = Object(
      "additive", "Stores the clip's difference from a reference pose, to add to other poses.",
      {Seconds("time", "When the reference pose is taken, in seconds. The default is 0."),
       Plain("rest", FieldKind::kFlag, "The reference is the rest pose. Off by default.")});
  if (in_definition) {
    Field clip =
        Plain("clip", FieldKind::kSource, "The clip with the reference pose. By default this one.");
    clip.asset_type = "animation";
    additive.fields.push_back(std::move(clip));
  }
  return additive;
}

}  // namespace

std::vector<Field> ClipFields(bool in_definition) {
  return {
      Seconds("from", "Where a slice starts, in seconds. The default is 0."),
      Seconds("to", "Where a slice ends, in seconds. The default is the clip's end."),
      Plain("loop", FieldKind::kFlag, "Starts again at its end. Off by default."),
      Plain("ping_pong", FieldKind::kFlag, "Plays forward and backward in turn. Off by default."),
      Plain("close_loop", FieldKind::kPositive,
            "Eases the last pose into the first, over this many seconds at the clip's end."),
      Plain("mirror", FieldKind::kFlag, "Swaps left and right, about x = 0. Off by default."),
      MapOf(Plain("mirror_pairs", FieldKind::kText,
                  "The partners of joints and channels, where their names don't tell.")),
      RootMotionField(),
      ListOf(Seconds("sync_points", "Times that blends line up, in seconds, in cycle order.")),
      ListOf(Plain("sync_feet", FieldKind::kText,
                   "Joints that make a sync point each time that they are set down.")),
      EventsField(),
      UserChannelsField(),
      ThresholdsField(),
      AdditiveField(in_definition),
  };
}

ClipKeys ClipKeysOf(const JsonValue& entry, const std::string& file) {
  static const std::vector<Field> fields = ClipFields(/*in_definition=*/false);
  ClipKeys keys;
  for (const JsonValue& member : entry.children) {
    if (std::ranges::count(fields, member.key, &Field::name) > 0) keys[member.key] = {member, file};
  }
  return keys;
}

}  // namespace sinew::packer
