#include "sinew/animation/controllers/locomotion.h"

#include "sinew/animation/jobs/internal/blend_weights.h"
#include "sinew/base/math/trigonometry.h"

namespace sinew::internal {
namespace {

constexpr float kStanding = 1e-4f;  // In metres a second.

// On the ground, as x and z.
Float2 Flat(Float3 v) { return {v.x, v.z}; }
Float2 Flat(const Motion& m) { return Flat(Narrow(m).translation); }
double HeadingOf(Float2 v) { return Atan2(v.x, v.y); }
Float2 Turned(Float2 v, double angle) { return Flat(Turn(angle)({v.x, 0, v.y, 0})); }

double Within(double x, double limit) { return Min(Max(x, -limit), limit); }

}  // namespace

Status Locomotion::Load(AssetReader& reader) {
  ReadStart(reader);
  record_ = &ReadRecord<Record>(reader);
  const auto is_rate = [](double rate) { return rate >= 1e-6 && rate <= kLargestNumber; };
  return Finish<Locomotion>(reader,
                            children().size() >= (record_->has_turns != 0 ? 4 : 2) &&
                                children().size() <= SyncGroup::kMaxChildren &&
                                IsParameter(record_->velocity) &&
                                (record_->facing == kNone || IsParameter(record_->facing)) &&
                                is_rate(record_->acceleration) && is_rate(record_->turn_speed) &&
                                is_rate(record_->fastest_rate),
                            {.state_size = SizeWithWeights<State>()});
}

// It comes in at the wanted speed, so that a run goes on after a jump.
void Locomotion::Reset(Use use) const {
  Composite::Reset(use);
  use.state<State>() = {};
  Steer(use, HeadingOf(Flat(Rotate(use.graph->rotation, {0, 0, 1}))), kLargestNumber);
  use.Skip(0);
}

double Locomotion::Steer(Use use, double heading, double seconds) const {
  const Float2 velocity = Flat(use.parameter(record_->velocity).value);
  const Float2 facing =
      record_->facing == kNone ? Float2{} : Flat(use.parameter(record_->facing).value);
  const bool strafes = Length(facing) > kStanding;
  const bool turns = strafes || Length(velocity) > kStanding;
  const double turn =
      turns ? Wrapped(HeadingOf(strafes ? facing : velocity) - heading, 2 * kPi) : 0;

  // With no facing it only goes forward, and the less the farther it has to turn.
  const Float2 own = Turned(velocity, -heading);
  const Float2 wanted = strafes ? own : Float2{0, Max(own.y, 0.f)};
  Float2& now = use.state<State>().velocity;
  const double change = Distance(wanted, now), most = record_->acceleration * seconds;
  now = change <= most ? wanted : Lerp(now, wanted, static_cast<float>(most / change));
  return turn;
}

Float2 Locomotion::FitMoves(Use use) const {
  const size_t count = 1 + move_count();
  Float2 points[SyncGroup::kMaxChildren];
  float speeds[SyncGroup::kMaxChildren];
  float slowest = kLargestNumber;
  for (size_t i = 1; i < count; ++i) {
    use.child(i).Weigh();
    const Gait gait = use.child(i).GetGait();
    speeds[i] = gait.speed;
    points[i] = gait.speed <= kLargestNumber ? Flat(use.child(i).Velocity()) : Float2{};
    slowest = Min(slowest, Length(points[i]));
  }

  // Below the slowest move, stride and rate shrink alike, each by the root of the speed's share.
  Float2 position = use.state<State>().velocity;
  const float speed = Length(position);
  if (speed < slowest) position *= speed > kStanding ? Sqrt(slowest / speed) : 0;
  const Span<float> weights = use.weights<State>();
  FindBlendWeights({{points, count}, position, BlendGeometry::kPolar, 1, weights});
  for (float& weight : weights.subspan(count)) weight = 0;

  const SyncGroup group(use, weights, ~uint64_t{0} >> (64 - count) & ~uint64_t{1}, false);
  Float2 distance;
  double time = 0, pace = 0;
  for (size_t i = 1; i < count; ++i) {
    if (weights[i] <= 0 || use.child(i).GetGait().period == 0) continue;
    double own = 0;
    for (int k = 0; k < group.segments(); ++k)
      own += use.child(i).SegmentLength(k, group.segments());
    own /= kTicksPerSecond;
    distance += points[i] * static_cast<float>(weights[i] * own);
    time += PaceWeight(weights[i], speeds[i]) * own;
    pace += PaceWeight(weights[i], speeds[i]);
  }
  return time > 0 ? distance * static_cast<float>(pace / time) : Float2{};
}

// Standing, it turns at the speed of its turning clips, which take the idle's place.
double Locomotion::TurnBy(Use use, double wanted, double seconds) const {
  if (record_->has_turns == 0) return Within(wanted, record_->turn_speed * seconds);
  const size_t left = 1 + move_count(), right = left + 1;
  const Span<float> weights = use.weights<State>();
  const double natural = Abs(use.child(wanted < 0 ? right : left).Velocity().yaw);
  const double standing = natural > 0.01 ? natural : record_->turn_speed;
  const double speed = record_->turn_speed + (standing - record_->turn_speed) * weights[0];
  const double turn = Within(wanted, speed * seconds);

  constexpr double kSecondsToStartTurning = 0.15;
  double& turning = use.state<State>().turning;
  if (seconds > 0) {
    turning +=
        Within(Within(turn / (standing * seconds), 1) - turning, seconds / kSecondsToStartTurning);
  }
  turning = Abs(turning) < 1e-3 ? 0 : Within(turning, 1);
  const float share = weights[0] * static_cast<float>(Abs(turning));
  weights[turning < 0 ? right : left] = share;
  weights[0] -= share;
  return turn;
}

Motion Locomotion::AdvanceShortly(Use use, const Step& step, double heading) const {
  State& state = use.state<State>();
  const double seconds = TicksToSeconds(step.magnitude());
  const double wanted_turn = Steer(use, heading, seconds);
  const Float2 natural = FitMoves(use);
  const double turn = TurnBy(use, wanted_turn, seconds);

  const bool moves = Length(natural) > kStanding;
  const double rate =
      moves ? Min<double>(Length(state.velocity) / Length(natural), record_->fastest_rate) : 1;
  const SyncGroup group(use, use.weights<State>(),
                        ~uint64_t{0} >> (63 - move_count()) & ~uint64_t{1}, false);
  Motion motion = group.Advance(state.phase, step, Max(rate, 1e-6));
  if (moves) motion = Turn(HeadingOf(state.velocity) - HeadingOf(natural))(motion);
  motion.yaw = turn;

  // A strafing actor keeps its course as it turns.
  if (state.velocity.x != 0) state.velocity = Turned(state.velocity, -turn);
  return motion;
}

Motion Locomotion::Advance(Use use, const Step& step) const {
  constexpr Ticks kLongest = kTicksPerSecond / 20;
  State& state = use.state<State>();
  if (Exchange(state.step_number, use.graph->step_number) != use.graph->step_number)
    state.turned = 0;
  const double heading = HeadingOf(Flat(Rotate(use.graph->rotation, {0, 0, 1}))) + state.turned;
  Motion motion;
  Ticks done = 0;
  do {
    const Ticks next =
        use.graph->Spend() ? Min(done + kLongest, step.magnitude()) : step.magnitude();
    motion = motion * AdvanceShortly(use, step.Part(done, next), heading + motion.yaw);
    done = next;
  } while (done < step.magnitude());
  state.turned += motion.yaw;
  return motion;
}

void Locomotion::Mix(Use use, Mixer& mixer) const {
  const Span<float> weights = use.weights<State>();
  for (size_t i = 0; i < weights.size(); ++i) mixer.Average(use.child(i), weights[i]);
}

bool Locomotion::IsSound(Use use) const {
  const State& state = use.state<State>();
  return internal::IsSound(state.phase) && Length(state.velocity) <= 2 * kLargestNumber &&
         Abs(state.turning) <= 1 && Abs(state.turned) <= 1e18 && AreWeights(use.weights<State>());
}

}  // namespace sinew::internal
