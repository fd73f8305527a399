// What a program gets for a field that it leaves out, wherever that is not plainly zero or empty.

#ifndef SINEW_TESTS_COMPATIBILITY_V1_RUNTIME_DEFAULTS_H_
#define SINEW_TESTS_COMPATIBILITY_V1_RUNTIME_DEFAULTS_H_

#include <cfloat>

#include "sinew/tests/compatibility/v1/runtime_interface.h"

namespace sinew::v1 {

constexpr Float3 kX = {1, 0, 0}, kY = {0, 1, 0}, kZ = {0, 0, 1};
constexpr Quaternion kNoTurn = {0, 0, 0, 1};
constexpr Transform kIdentity = {{0, 0, 0}, kNoTurn, {1, 1, 1}};

// base and partitions
static_assert(Quaternion() == kNoTurn && Transform() == kIdentity);
static_assert(Matrix() == Matrix{{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}}});
DEFAULTS(Box, it.min == Float3{FLT_MAX, FLT_MAX, FLT_MAX} && it.max == -it.min);
DEFAULTS(Status, it.ok());
DEFAULTS(PartitionInfo, it.alignment == kPartitionAlignment);

// animation, with its assets and actors
DEFAULTS(Event, it.weight == 1 && it.kind == EventKind::kInstant);
DEFAULTS(GroundQuery, it.normal == kY && it.has_ground == 0);
DEFAULTS(GroundPlane, it.normal == kY && it.exists);
DEFAULTS(Location, it.rotation == kNoTurn);
DEFAULTS(Material, it.base_color == Float4{1, 1, 1, 1} && !it.double_sided);
DEFAULTS(MachineState, it.weight == 1);
DEFAULTS(SlotOptions, it.fade_in < 0 && it.fade_out < 0 && it.speed == 1 && !it.holds);
DEFAULTS(BlueprintOptions, it.event_capacity == 16 && it.attachment_capacity == 4 && !it.sweeps &&
                               it.controller == 0 && it.retargeter == 0);
DEFAULTS(CrowdJob, it.part == 0 && it.part_count == 1);

// The jobs on clips, poses and meshes
DEFAULTS(PlayJob, it.wrap == Wrap::kAsPacked);
DEFAULTS(SyncedClip, it.weight == 1);
DEFAULTS(SyncJob, !it.restarts);
DEFAULTS(WarpJob, it.time_share == 1);
DEFAULTS(BlendLayer, it.weight == 1);
DEFAULTS(BlendJob, it.threshold == 0.1f);
DEFAULTS(BlendWeightsJob, it.geometry == BlendGeometry::kPlane && it.period == 360);
DEFAULTS(LocalToModelJob, it.from == kNoJoint && it.to == kNoJoint);
DEFAULTS(Convention, it.x == SignedAxis::kX && it.y == SignedAxis::kY && it.z == SignedAxis::kZ &&
                         it.units_per_meter == 1);
DEFAULTS(PaletteFormat, it.convention == Convention() && it.layout == MatrixLayout::k4x4ByColumns &&
                            it.stride == 0);
DEFAULTS(PaletteJob, it.format.layout == MatrixLayout::k4x4ByColumns && !it.mesh_is_converted);
DEFAULTS(SkinningJob, it.normal_mode == NormalMode::kFast);

// The jobs of the transformations
DEFAULTS(AimJob, it.joint == kNoJoint && it.forward == kZ && it.up == kY && it.pole == Float3() &&
                     it.weight == 1);
DEFAULTS(TwoBoneIkJob, it.start == kNoJoint && it.middle == kNoJoint && it.end == kNoJoint &&
                           it.pole == Float3() && it.softness == 0 && it.weight == 1);
DEFAULTS(PostureJoint, it.joint == kNoJoint);
DEFAULTS(PostureLeg, it.hip == kNoJoint && it.knee == kNoJoint && it.ankle == kNoJoint);
DEFAULTS(AttitudeJob, it.pelvis == kNoJoint && it.weight == 1);
DEFAULTS(Leg, it.hip == kNoJoint && it.knee == kNoJoint && it.ankle == kNoJoint &&
                  it.toes == kNoJoint && it.ankle_height < 0 && it.toes_height < 0);
DEFAULTS(FootPlantingJob, it.pelvis == kNoJoint && it.moved == kIdentity &&
                              it.contact_height == 0.03f && it.contact_speed == 1 &&
                              it.max_slip == 0.2f && it.max_step == 0.4f && it.max_tilt == 0.61f &&
                              it.smoothing == kTicksPerSecond / 5 && it.weight == 1);
DEFAULTS(IkJoint, it.joint == kNoJoint && it.bone == kY && it.hinge == kX &&
                      it.origin == RangeOrigin::kRest && it.neutral == kNoTurn && it.mobility == 1);
DEFAULTS(IkEffector, it.joint == kNoJoint && it.weight == 1 && it.rotation == kNoTurn &&
                         it.rotation_weight == 0 && !it.is_anchor);
DEFAULTS(FullBodyIkJob, it.weight == 1 && it.iterations == 400);
DEFAULTS(HeadTrackingJob, it.forward == Float3() && it.max_yaw == 1.4f && it.max_pitch == 0.87f &&
                              it.limits_from == GazeLimits::kFromBody && it.moved == kIdentity &&
                              it.smoothing == kTicksPerSecond * 3 / 10 && it.weight == 1);
DEFAULTS(RagdollBody, it.joint == kNoJoint && it.offset == kIdentity && it.transform == kIdentity);
DEFAULTS(RagdollJob, it.weight == 1);
DEFAULTS(SpringCollider,
         it.shape == SpringCollider::Shape::kSphere && it.joint == kNoJoint && it.normal == kY);
DEFAULTS(SpringJob, it.stiffness == 2 && it.damping == 0.5f && it.drag == 2 &&
                        it.max_angle == static_cast<float>(kPi) && it.gravity == Float3() &&
                        it.moved == kIdentity && it.inertia == 1 && it.weight == 1);

}  // namespace sinew::v1

#endif  // SINEW_TESTS_COMPATIBILITY_V1_RUNTIME_DEFAULTS_H_
