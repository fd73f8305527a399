#include "sinew/animation/jobs/internal/bounded_step.h"

namespace sinew::internal {
namespace {

using Unknown = BoundedStep::Unknown;

constexpr int kMostPasses = 12, kHalvings = 10;

Float3 Load(const float* from) { return {from[0], from[1], from[2]}; }

void Add(Float3 v, float* to) {
  to[0] += v.x;
  to[1] += v.y;
  to[2] += v.z;
}

// -1 or 1 if the step is held at a bound.
int SideOf(const Unknown& u, float unclamped) {
  return unclamped < u.low ? -1 : unclamped > u.high ? 1 : 0;
}

// Newton's equations for the change of the forces. Only the matrix's lower triangle counts.
class Equations {
 public:
  explicit Equations(const BoundedStep& problem)
      : problem_(problem), size_(3 * problem.goals.size()), vector_(problem.work.data()) {}

  void Fill() const {
    for (size_t i = 0; i < size_ * (size_ + 1); ++i) vector_[i] = 0;
    for (size_t g = 0; g < problem_.goals.size(); ++g) {
      const BoundedStep::Goal& goal = problem_.goals[g];
      Add(goal.error - goal.force * goal.softness, vector_ + 3 * g);
      for (size_t i = 3 * g; i < 3 * g + 3; ++i) Row(i)[i] = goal.softness;
    }
    for (const Unknown& u : problem_.unknowns) {
      ForEachBit(u.goals, [&](size_t g) { Add(u.effects[g] * -u.step, vector_ + 3 * g); });
      if (SideOf(u, u.unclamped) != 0) continue;
      ForEachBit(u.goals, [&](size_t g) {
        const Float3 effect = u.effects[g] * u.mobility;
        ForEachBit(u.goals & ((uint32_t{2} << g) - 1), [&](size_t h) {
          Add(u.effects[h] * effect.x, Row(3 * g) + 3 * h);
          Add(u.effects[h] * effect.y, Row(3 * g + 1) + 3 * h);
          Add(u.effects[h] * effect.z, Row(3 * g + 2) + 3 * h);
        });
      });
    }
  }

  // By Cholesky's method. The diagonal ends up inverted.
  void Solve() const {
    for (size_t i = 0; i < size_; i += 3) {
      // A goal's three rows go together, so that the CPU has three sums to work on at once.
      float *x = Row(i), *y = Row(i + 1), *z = Row(i + 2);
      for (size_t j = 0; j < i; ++j) {
        const float* above = Row(j);
        float sum_x = 0, sum_y = 0, sum_z = 0;
        for (size_t k = 0; k < j; ++k) {
          sum_x += x[k] * above[k];
          sum_y += y[k] * above[k];
          sum_z += z[k] * above[k];
        }
        x[j] = (x[j] - sum_x) * above[j];
        y[j] = (y[j] - sum_y) * above[j];
        z[j] = (z[j] - sum_z) * above[j];
      }
      for (size_t row = i; row < i + 3; ++row) FinishRow(row, i);
    }
    for (size_t i = size_; i-- > 0;) {
      vector_[i] *= Row(i)[i];
      for (size_t j = 0; j < i; ++j) vector_[j] -= Row(i)[j] * vector_[i];
    }
  }

  Float3 ChangeOf(size_t goal) const { return Load(vector_ + 3 * goal); }

 private:
  static float Product(const float* a, const float* b, size_t count) {
    float sum = 0;
    for (size_t i = 0; i < count; ++i) sum += a[i] * b[i];
    return sum;
  }

  void FinishRow(size_t i, size_t from) const {
    float* row = Row(i);
    for (size_t j = from; j < i; ++j) row[j] = (row[j] - Product(row, Row(j), j)) * Row(j)[j];
    // Only rounding can take a pivot below the softness.
    row[i] =
        1 / Sqrt(Clamp(row[i] - Product(row, row, i), problem_.goals[i / 3].softness, FLT_MAX));
    vector_[i] = (vector_[i] - Product(row, vector_, i)) * row[i];
  }

  float* Row(size_t i) const { return vector_ + size_ * (i + 1); }

  const BoundedStep& problem_;
  size_t size_;
  float* vector_;
};

// How much of the change does most good. Without this, the passes could go round in a circle.
float BestShare(const BoundedStep& problem, const Equations& equations) {
  float start = 0, fall = 0;
  for (size_t g = 0; g < problem.goals.size(); ++g) {
    const BoundedStep::Goal& goal = problem.goals[g];
    const Float3 change = equations.ChangeOf(g);
    start += Dot(change, goal.error - goal.force * goal.softness);
    fall += Dot(change, change) * goal.softness;
  }
  const auto gains_at = [&](float share) {
    float slope = start - fall * share;
    for (const Unknown& u : problem.unknowns) {
      slope -= u.change * Clamp(u.unclamped + u.mobility * u.change * share, u.low, u.high);
    }
    return slope >= 0;
  };
  if (gains_at(1)) return 1;
  float low = 0, high = 1;
  for (int i = 0; i < kHalvings; ++i) {
    const float middle = (low + high) / 2;
    (gains_at(middle) ? low : high) = middle;
  }
  return high;
}

}  // namespace

void BoundedStep::Solve() const {
  for (Unknown& u : unknowns) {
    float pull = 0;
    ForEachBit(u.goals, [&](size_t g) { pull += Dot(u.effects[g], goals[g].force); });
    u.unclamped = u.mobility * pull;
    u.step = Clamp(u.unclamped, u.low, u.high);
  }

  const Equations equations(*this);
  bool is_exact = false;
  for (int pass = 0; pass < kMostPasses && !is_exact; ++pass) {
    equations.Fill();
    equations.Solve();
    is_exact = true;
    for (Unknown& u : unknowns) {
      u.change = 0;
      ForEachBit(u.goals, [&](size_t g) { u.change += Dot(u.effects[g], equations.ChangeOf(g)); });
      if (SideOf(u, u.unclamped + u.mobility * u.change) != SideOf(u, u.unclamped))
        is_exact = false;
    }
    const float share = is_exact ? 1 : BestShare(*this, equations);
    for (size_t g = 0; g < goals.size(); ++g) goals[g].force += equations.ChangeOf(g) * share;
    for (Unknown& u : unknowns) {
      u.unclamped += u.mobility * u.change * share;
      u.step = Clamp(u.unclamped, u.low, u.high);
    }
  }
}

}  // namespace sinew::internal
