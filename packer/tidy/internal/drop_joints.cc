#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "sinew/base/math/matrix.h"
#include "sinew/packer/raw/rest_pose.h"
#include "sinew/packer/support/text.h"
#include "sinew/packer/tidy/internal/joint_motion.h"
#include "sinew/packer/tidy/internal/mesh_joints.h"
#include "sinew/packer/tidy/internal/removal.h"
#include "sinew/packer/tidy/internal/steps.h"

namespace sinew::packer::internal {
namespace {

constexpr size_t kNone = static_cast<size_t>(-1);

// What becomes of one joint.
struct Fate {
  size_t parent = kNone;
  const Setting* dropped_by = nullptr;
  bool leads_to_kept = false;  // It is kept, or one below it is.

  // The nearest ancestor that is kept, and the metres in a unit of its space.
  size_t anchor = kNone;
  double unit = 1;
  // For a dropped joint: its rest in that space, and a clip that moves it from there, if any does.
  Matrix offset;
  const RawAnimation* moved_by = nullptr;
};

class JointDropper {
 public:
  JointDropper(RawSource& source, const std::vector<const Setting*>& dropped_by)
      : source_(source), joints_(source.skeleton.joints), fates_(joints_.size()) {
    const std::vector<Matrix> model = RestMatrices(source.skeleton);
    for (size_t i = 0; i < joints_.size(); ++i) {
      Fate& fate = fates_[i];
      fate.dropped_by = dropped_by[i];
      fate.offset = ToMatrix(PackedRest(joints_[i].rest));
      places_.emplace(joints_[i].name, i);
      if (joints_[i].parent < 0) continue;
      fate.anchor = fate.parent = static_cast<size_t>(joints_[i].parent);
      if (HasDroppedParent(i)) {
        fate.anchor = fates_[fate.parent].anchor;
        fate.offset = fates_[fate.parent].offset * fate.offset;
      }
      if (fate.anchor != kNone) fate.unit = Length(Xyz(model[fate.anchor].columns[0]));
    }
    for (size_t i = joints_.size(); i-- > 0;) {
      Fate& fate = fates_[i];
      fate.leads_to_kept = fate.leads_to_kept || fate.dropped_by == nullptr;
      if (fate.leads_to_kept && fate.parent != kNone) fates_[fate.parent].leads_to_kept = true;
    }
  }

  bool Run() {
    RawAnimation no_clip;
    std::vector<JointMotion> rests = TakeMotions(source_.skeleton, no_clip);
    if (!Fold(rests, "at rest")) return false;
    for (RawAnimation& clip : source_.animations) {
      std::vector<JointMotion> motions = TakeMotions(source_.skeleton, clip);
      NoteMoves(motions, clip);
      if (!Fold(motions, "in " + Quoted(clip.name))) return false;
      PutMotions(std::move(motions), source_.skeleton, clip);
    }
    bool rebound = true;
    for (RawMesh& mesh : source_.meshes) rebound &= Rebind(mesh);
    if (!rebound) return false;

    std::vector<bool> dropped(joints_.size());
    for (size_t i = 0; i < joints_.size(); ++i) {
      dropped[i] = fates_[i].dropped_by != nullptr;
      if (HasDroppedParent(i)) joints_[i].rest = Narrow(rests[i].rest);
    }
    RemoveJoints(source_, dropped);
    return true;
  }

 private:
  bool HasDroppedParent(size_t joint) const {
    const size_t parent = fates_[joint].parent;
    return parent != kNone && fates_[parent].dropped_by != nullptr;
  }

  void NoteMoves(const std::vector<JointMotion>& motions, const RawAnimation& clip) {
    for (size_t i = 0; i < fates_.size(); ++i) {
      Fate& fate = fates_[i];
      if (fate.dropped_by == nullptr || fate.moved_by != nullptr) continue;
      if (HasDroppedParent(i)) fate.moved_by = fates_[fate.parent].moved_by;
      if (!motions[i].Holds(motions[i].rest)) fate.moved_by = &clip;
    }
  }

  // Parents come first, so each dropped one already holds those that were dropped above it.
  bool Fold(std::vector<JointMotion>& motions, const std::string& when) const {
    for (size_t i = 0; i < fates_.size(); ++i) {
      const Fate& fate = fates_[i];
      if (!fate.leads_to_kept || !HasDroppedParent(i)) continue;
      std::optional<JointMotion> folded = Folded(motions[fate.parent], motions[i], fate.unit);
      if (!folded) return RefuseShear(i, when);
      motions[i] = std::move(*folded);
    }
    return true;
  }

  bool RefuseShear(size_t child, const std::string& when) const {
    const size_t parent = fates_[child].parent;
    return fates_[parent].dropped_by->Refuse(
        Quoted(joints_[parent].name) + " can't be left out: it is scaled unevenly " + when +
            ", and its child " + Quoted(joints_[child].name) + " can't take that over",
        "Keep the joint, or apply its scale in the tool that made the file.");
  }

  bool Rebind(RawMesh& mesh) const {
    const std::vector<bool> used = UsedJoints(mesh);
    std::vector<std::optional<RawMeshJoint>> replacements(mesh.joints.size());
    for (size_t i = 0; i < mesh.joints.size(); ++i) {
      const RawMeshJoint& joint = mesh.joints[i];
      const Fate& fate = fates_[places_.at(joint.name)];
      if (fate.dropped_by == nullptr) {
        replacements[i] = joint;
      } else if (used[i]) {
        if (fate.anchor == kNone || fate.moved_by != nullptr) return RefuseMesh(mesh, joint, fate);
        replacements[i] = {joints_[fate.anchor].name, fate.offset * joint.inverse_bind};
      }
    }
    ReplaceJoints(mesh, replacements);
    return true;
  }

  static bool RefuseMesh(const RawMesh& mesh, const RawMeshJoint& joint, const Fate& fate) {
    return fate.dropped_by->Refuse(
        Quoted(joint.name) + " can't be left out: the mesh " + Quoted(mesh.name) +
            " follows it, and " +
            (fate.anchor == kNone ? "no joint above it is kept"
                                  : "the clip " + Quoted(fate.moved_by->name) + " moves it"),
        "Keep the joint, or leave the mesh out with 'exclude_meshes'.");
  }

  RawSource& source_;
  std::vector<RawJoint>& joints_;
  std::vector<Fate> fates_;
  std::unordered_map<std::string, size_t> places_;
};

}  // namespace

bool DropJoints(RawSource& source, const Setting& root, const Setting& excluded, bool is_prop) {
  const std::vector<RawJoint>& joints = source.skeleton.joints;
  if (joints.empty()) return true;
  std::vector<const Setting*> dropped_by(joints.size());
  if (const std::string& name = root.value().string; !name.empty()) {
    const std::optional<size_t> top = root.FindJoint(source.skeleton, name);
    if (!top && !is_prop) return root.RefuseMissingJoint(source.skeleton, name);
    for (size_t i = 0; top && i < joints.size(); ++i) {
      const int parent = joints[i].parent;
      if (i != *top) dropped_by[i] = parent < 0 ? &root : dropped_by[static_cast<size_t>(parent)];
    }
  }
  for (size_t i = 0; i < joints.size(); ++i) {
    if (excluded.Matches(joints[i].name)) dropped_by[i] = &excluded;
  }

  const auto kept = static_cast<size_t>(std::ranges::count(dropped_by, nullptr));
  if (kept == 0) return excluded.Refuse("no joint would be left", "Narrow the patterns.");
  return kept == joints.size() || JointDropper(source, dropped_by).Run();
}

}  // namespace sinew::packer::internal
