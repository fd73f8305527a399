#include <algorithm>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "sinew/animation/jobs/local_to_model_job.h"
#include "sinew/animation/jobs/sample_job.h"
#include "sinew/base/ticks.h"
#include "sinew/packer/cli/commands.h"
#include "sinew/packer/cli/packed_assets.h"
#include "sinew/packer/cli/table.h"
#include "sinew/packer/support/json_writer.h"

namespace sinew::packer {
namespace {

struct Frame {
  double time = 0;
  std::vector<Matrix> model;
  std::vector<float> values;
};

struct Samples {
  std::vector<std::string> joints;
  std::vector<std::string> values;
  std::vector<Frame> frames;
};

Status AddFrame(const Playable& playable, double seconds, Samples& samples) {
  const Skeleton& skeleton = *playable.skeleton;
  const Ticks asked = SecondsToTicks(seconds);
  const Ticks time = std::clamp<Ticks>(asked, 0, playable.animation->duration());
  Frame frame = {time == asked ? seconds : TicksToSeconds(time),
                 std::vector<Matrix>(samples.joints.size())};

  std::vector<PoseStorage> memory(skeleton.pose_shape().storage_size());
  const Pose pose(skeleton.pose_shape(), memory);
  const SampleJob sample = {
      .animation = playable.animation, .time = time, .rest = skeleton.rest_pose(), .output = pose};
  const LocalToModelJob to_model = {.skeleton = &skeleton, .pose = pose, .output = frame.model};
  SINEW_RETURN_IF_ERROR(sample.Run());
  SINEW_RETURN_IF_ERROR(to_model.Run());
  for (const std::string& name : samples.values) {
    frame.values.push_back(pose.GetValue(skeleton.channels().Find(HashName(name))));
  }
  samples.frames.push_back(std::move(frame));
  return {};
}

std::string AsJson(const Samples& samples) {
  JsonWriter json;
  json.BeginObject().Key("joints").Strings(samples.joints).Key("frames").BeginArray();
  for (const Frame& frame : samples.frames) {
    json.BeginObject().Key("time").Number(frame.time).Key("model").BeginArray();
    for (const Matrix& matrix : frame.model) {
      json.BeginArray();
      for (const Float4& c : matrix.columns) json.Number(c.x).Number(c.y).Number(c.z).Number(c.w);
      json.EndArray();
    }
    json.EndArray().Key("values").BeginObject();
    for (size_t i = 0; i < frame.values.size(); ++i) {
      json.Key(samples.values[i]).Number(frame.values[i]);
    }
    json.EndObject().EndObject();
  }
  return json.EndArray().EndObject().Finish();
}

std::string AsText(const Samples& samples) {
  std::string text;
  for (const Frame& frame : samples.frames) {
    Table table("lrrr");
    table.Add({"joint", "x", "y", "z"});
    for (size_t i = 0; i < frame.model.size(); ++i) {
      const Float3 at = Translation(frame.model[i]);
      table.Add({samples.joints[i], Fixed(at.x, 4), Fixed(at.y, 4), Fixed(at.z, 4)});
    }
    if (!frame.values.empty()) table.Add({"channel", "value"});
    for (size_t i = 0; i < frame.values.size(); ++i) {
      table.Add({samples.values[i], Fixed(frame.values[i], 4)});
    }
    text += "At " + Fixed(frame.time, 4) + " s, in metres:\n" + table.ToString();
  }
  return text;
}

}  // namespace

CommandOutput Sample(const SampleOptions& options, CommandContext& context) {
  const auto build = OpenBuild(context);
  if (!build) return std::nullopt;
  const auto playable = FindPlayable(*build, options.animation, options.skeleton, context);
  if (!playable) return std::nullopt;

  Samples samples = {NamesOf(*playable->skeleton_names, "joints"),
                     NamesOf(*playable->skeleton_names, "values")};
  for (const double seconds : options.times) {
    if (!Check(AddFrame(*playable, seconds, samples), context)) return std::nullopt;
  }
  return context.json ? AsJson(samples) : AsText(samples);
}

}  // namespace sinew::packer
