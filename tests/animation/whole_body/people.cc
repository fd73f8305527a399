#include "sinew/tests/animation/whole_body/people.h"

#include <algorithm>
#include <sstream>

#include "sinew/animation/jobs/local_to_model_job.h"
#include "sinew/animation/jobs/sample_job.h"

namespace sinew::testing {
namespace {

// Each joint is the child of the last. The braces are left open.
void Chain(std::ostream& text, const std::string& side,
           const std::vector<std::pair<const char*, Float3>>& joints) {
  for (const auto& [name, at] : joints) {
    text << "JOINT " << side << name << " { OFFSET " << (side == "Right" ? -at.x : at.x) << " "
         << at.y << " " << at.z << " CHANNELS 3 Zrotation Xrotation Yrotation\n";
  }
}

// Its clip goes from rest to a stride with the arms down, facing +X.
std::string MadeUpBvh() {
  constexpr char kEnd[] = "End Site { OFFSET 0 0 0.1 } } } ";
  std::ostringstream text;
  text << "HIERARCHY\nROOT Hips { OFFSET 0 1 0 CHANNELS 3 Yrotation Xrotation Zrotation\n";
  Chain(text, "", {{"Spine", {0, 0.1f, 0}}, {"Spine1", {0, 0.2f, 0}}});
  Chain(text, "", {{"Neck", {0, 0.25f, 0}}, {"Head", {0, 0.1f, 0}}});
  text << kEnd;
  for (const char* side : {"Left", "Right"}) {
    Chain(text, side,
          {{"Shoulder", {0.05f, 0.2f, 0}},
           {"Arm", {0.15f, 0, 0}},
           {"ForeArm", {0.3f, 0, 0}},
           {"Hand", {0.3f, 0, 0}}});
    text << kEnd << "} }\n";
  }
  text << "} }\n";
  for (const char* side : {"Left", "Right"}) {
    Chain(text, side,
          {{"UpLeg", {0.1f, -0.05f, 0}}, {"Leg", {0, -0.45f, 0}}, {"Foot", {0, -0.45f, 0}}});
    text << kEnd << "}\n";
  }
  text << "}\nMOTION\nFrames: 3\nFrame Time: 0.5\n";
  for (int i = 0; i < 2 * 19 * 3; ++i) text << (i % 57 == 56 ? "0\n" : "0 ");
  text << "90 0 0  0 5 0  0 0 10  0 0 0  0 0 0  0 0 0  -75 0 0  0 0 -30  0 0 0  0 0 0  75 0 0  0 0 "
          "10  0 0 0  "
          "0 -30 0  0 20 0  0 0 0  0 15 0  0 35 0  0 0 0\n";
  return text.str();
}

}  // namespace

Figure::Figure(const Skeleton& skeleton, Float3 scale)
    : skeleton_(&skeleton),
      pose_(skeleton.pose_shape().storage_size()),
      model_(skeleton.joint_count()),
      scales_(model_.size(), {1, 1, 1}) {
  scales_[0] = scale;
  EXPECT_OK(body().pose.CopyFrom(skeleton.rest_pose()));
  Update();
}

PosedSkeleton Figure::body() {
  return {skeleton_, Pose(skeleton_->pose_shape(), pose_), model_, scales_};
}

void Figure::Update() {
  EXPECT_OK((LocalToModelJob{
      .skeleton = skeleton_, .pose = body().pose, .joint_scales = scales_, .output = model_}
                 .Run()));
}

void Figure::Play(const Animation& clip, float share) {
  const auto time = static_cast<Ticks>(static_cast<double>(clip.duration()) * share);
  EXPECT_OK((SampleJob{&clip, time, skeleton_->rest_pose(), body().pose}.Run()));
  Update();
}

Transform Figure::Local(int joint) const {
  return ConstPose(skeleton_->pose_shape(), pose_).GetTransform(skeleton_->channel(joint));
}

void Figure::SetLocal(int joint, const Transform& local) {
  EXPECT_OK(body().pose.SetTransform(skeleton_->channel(joint), local));
  Update();
}

bool Figure::HasThePoseOf(const Figure& other) const {
  for (int joint = 0; joint < skeleton_->joint_count(); ++joint) {
    if (Local(joint) != other.Local(joint)) return false;
  }
  return model_ == other.model_;
}

bool Figure::IsInStep() const {
  Figure updated = *this;
  updated.Update();
  return model_ == updated.model_ &&
         std::ranges::all_of(model_, [](const Matrix& m) { return IsFinite(m); });
}

float Figure::DistanceTo(const Figure& other) const {
  float most = 0;
  for (int joint = 0; joint < skeleton_->joint_count(); ++joint)
    most = std::max(most, Distance(Place(joint), other.Place(joint)));
  return most;
}

float TurnBetween(const Matrix& a, const Matrix& b) {
  float most = 0;
  for (int i = 0; i < 3; ++i)
    most = std::max(most, Distance(Normalize(a.columns[i]), Normalize(b.columns[i])));
  return most;
}

const std::vector<Person>& People() {
  static const std::vector<Person> people = {
      {"MadeUp", {}, {"clip"}, "Hips", "Head", {"LeftHand", "RightHand", "LeftFoot", "RightFoot"}},
      {"KayKit",
       {"kaykit/Knight.glb"},
       {"Idle", "Walking_A", "Running_A", "1H_Melee_Attack_Chop", "Cheer", "Jump_Full_Long",
        "PickUp", "Sit_Floor_Idle", "Death_A"},
       "hips",
       "head",
       {"wrist.l", "wrist.r", "foot.l", "foot.r"}},
      {"Quaternius",
       {"quaternius/AnimationLibrary_Godot_Standard.gltf",
        "quaternius/AnimationLibrary_Godot_Standard.bin"},
       {"Idle_Loop", "Walk_Loop", "Sprint_Loop", "Crouch_Fwd_Loop", "Dance_Loop", "Sword_Attack",
        "Swim_Fwd_Loop", "Sitting_Idle_Loop", "Roll"},
       "DEF-hips",
       "DEF-head",
       {"DEF-hand.L", "DEF-hand.R", "DEF-foot.L", "DEF-foot.R"}}};
  return people;
}

bool PeopleTest::Bring(const Person& person) {
  if (person.files.empty()) Write("project/person.bvh", MadeUpBvh());
  return std::ranges::all_of(person.files, [&](const std::string& file) {
    // A buffer keeps the name that its glTF knows it by.
    return Borrow(file, file.ends_with(".bin") ? file.substr(file.find('/') + 1)
                                               : "person" + file.substr(file.find('.')));
  });
}

void PeopleTest::PackMadeUp(const std::string& assets) {
  Bring(People()[0]);
  Pack(assets);
}

std::string PeopleTest::Refusal(const std::string& assets) {
  Bring(People()[0]);
  return ErrorOf(assets);
}

Figure PeopleTest::AnyFrame(const Person& person, Chance& chance, Float3 scale) const {
  Figure figure(skeleton(), scale);
  const std::string& clip = person.clips[chance.Below(person.clips.size())];
  figure.Play(*loader_.Find<Animation>(Id("person/" + clip)), chance.Between(0, 1));
  return figure;
}

Actor PeopleTest::MakeWith(const std::string& transformation, const std::string& clip) {
  const AssetId ids[] = {Id(transformation)};
  return Make(clip, {.body = Id("person/skeleton"),
                     .transformations = {ids, transformation.empty() ? 0u : 1u}});
}

}  // namespace sinew::testing
