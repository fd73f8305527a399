#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "sinew/animation/controllers/blend.h"
#include "sinew/animation/internal/motion.h"
#include "sinew/packer/controllers/compilers.h"
#include "sinew/packer/controllers/internal/composite_builder.h"
#include "sinew/packer/controllers/internal/fields.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer::controllers {
namespace {

using Record = sinew::internal::Blender::Record;

constexpr size_t kMostChildren = sinew::internal::SyncGroup::kMaxChildren;
constexpr double kWholeTurn = 360;

// A child of a blend array or a blend space.
struct Point {
  const JsonValue* entry;
  Float2 at;
};

// `place` is the key that says how much a child counts.
std::vector<Field> WithBlendFields(std::vector<Field> fields, Field place) {
  fields.push_back(Required(
      Objects("children", "What is blended. Up to 64.",
              {Required(Child("controller", "A clip or a controller.")), std::move(place)})));
  fields.push_back(
      Flag("sync", "Keeps the children in step, by their sync points. Default: true."));
  fields.push_back(
      Choice("events", "Whose events are reported. Default: \"all\".", {"all", "heaviest"}));
  return fields;
}

Field PeriodField(std::string help) { return Number("period", std::move(help), 1e-6); }

Record StartRecord(const JsonValue& fields, uint64_t geometry) {
  return {.flags = (FlagOr(fields["sync"], true) ? Record::kSyncs : 0) |
                   (fields["events"].string == "heaviest" ? Record::kOnlyHeaviestIsHeard : 0),
          .geometry = geometry,
          .period = NumberOr(fields["period"], kWholeTurn)};
}

void AddBlended(const JsonValue& entry, bool is_first, CompositeBuilder& builder) {
  const Summary child = builder.AddChild(entry["controller"]);
  Summary& summary = builder.summary();
  summary.moves |= child.moves;
  summary.loops |= child.loops;
  summary.is_endless = child.is_endless && (is_first || summary.is_endless);
}

bool Coincide(Float2 a, Float2 b, const Record& record) {
  const double apart = static_cast<double>(a.x) - b.x;
  const bool wraps = record.geometry == static_cast<uint64_t>(BlendGeometry::kWrapped);
  return a.y == b.y && (wraps ? sinew::internal::Wrapped(apart, record.period) : apart) == 0;
}

AssetBytes FinishWithPoints(const Record& record, const std::vector<Point>& points,
                            CompositeBuilder& builder) {
  std::vector<Float2> places;
  for (const Point& point : points) {
    AddBlended(*point.entry, places.empty(), builder);
    for (size_t i = 0; i < places.size(); ++i) {
      if (!Coincide(point.at, places[i], record)) continue;
      builder.faults().Error(
          (*point.entry)["at"],
          Quoted((*point.entry)["controller"].string) + " is at the same place as " +
              Quoted((*points[i].entry)["controller"].string),
          point.at.x == places[i].x ? "Give each child its own 'at'."
                                    : "They are a whole period apart. List that direction once.");
      break;
    }
    places.push_back(point.at);
  }
  return builder.Finish([&](AssetWriter& writer) {
    WriteRecord(record, writer);
    writer.Array(places);
  });
}

bool IsPair(const JsonValue& list, const Faults& faults) {
  if (list.children.size() == 2) return true;
  faults.Error(list, Quoted(list.key) + " needs two entries, for x and y",
               "For one parameter, use a 'blend_array'.");
  return false;
}

BlendGeometry GeometryNamed(const std::string& name) {
  return name == "wrapped" ? BlendGeometry::kWrapped
         : name == "polar" ? BlendGeometry::kPolar
                           : BlendGeometry::kPlane;
}

}  // namespace

std::vector<Field> BlendFields() {
  return WithBlendFields(
      {}, NumberOrParameter("weight", "A number or a parameter. Only the ratios count. Default: 1.",
                            0, kLargest));
}

AssetBytes CompileBlend(const Definition& definition, const CompileContext& context) {
  const JsonValue& children = definition.fields["children"];
  CompositeBuilder builder(definition, context);
  if (!builder.faults().CheckCount(children, kMostChildren)) return std::nullopt;
  std::vector<sinew::internal::Value> weights;
  for (const JsonValue& entry : children.children) {
    AddBlended(entry, weights.empty(), builder);
    weights.push_back(builder.AddValue(entry["weight"], 1));
  }
  return builder.Finish([&](AssetWriter& writer) {
    WriteRecord(StartRecord(definition.fields, sinew::internal::kNone), writer);
    writer.Array(weights);
  });
}

std::vector<Field> BlendArrayFields() {
  return WithBlendFields(
      {Required(Text("parameter", "The parameter that chooses among the children.")),
       PeriodField("For a direction: the parameter comes round again after this, such as 360.")},
      Required(Number("at", "The parameter's value at which this child has all the weight.")));
}

AssetBytes CompileBlendArray(const Definition& definition, const CompileContext& context) {
  const JsonValue& fields = definition.fields;
  CompositeBuilder builder(definition, context);
  if (!builder.faults().CheckCount(fields["children"], kMostChildren)) return std::nullopt;
  const BlendGeometry geometry =
      fields["period"].is_null() ? BlendGeometry::kLine : BlendGeometry::kWrapped;
  Record record = StartRecord(fields, static_cast<uint64_t>(geometry));
  record.x.parameter = builder.AddParameter(fields["parameter"]);

  std::vector<Point> points;
  for (const JsonValue& entry : fields["children"].children) {
    points.push_back({&entry, {static_cast<float>(entry["at"].number), 0}});
    builder.NoteValue(fields["parameter"].string, entry["at"].number);
  }
  std::ranges::stable_sort(points, {}, [](const Point& point) { return point.at.x; });
  if (geometry == BlendGeometry::kWrapped) {
    builder.NoteValue(fields["parameter"].string, points[0].at.x + record.period);
  }
  return FinishWithPoints(record, points, builder);
}

std::vector<Field> BlendSpaceFields() {
  return WithBlendFields(
      {Required(ListOf(
           Text("parameters", "The two parameters that choose among the children: x and y."))),
       Choice("geometry",
              "\"plane\" by default. In \"wrapped\", x is a direction. In \"polar\", the points "
              "are velocities.",
              {"plane", "wrapped", "polar"}),
       PeriodField("For \"wrapped\": x comes round again after this. Default: 360.")},
      Required(ListOf(Number("at", "The x and y at which this child has all the weight."))));
}

AssetBytes CompileBlendSpace(const Definition& definition, const CompileContext& context) {
  const JsonValue& fields = definition.fields;
  CompositeBuilder builder(definition, context);
  const Faults& faults = builder.faults();
  if (!faults.CheckCount(fields["children"], kMostChildren)) return std::nullopt;
  const BlendGeometry geometry = GeometryNamed(fields["geometry"].string);
  if (geometry != BlendGeometry::kWrapped && !fields["period"].is_null()) {
    faults.Error(fields["period"], "'period' has no effect in this geometry",
                 "Add \"geometry\": \"wrapped\", or remove it.");
  }
  Record record = StartRecord(fields, static_cast<uint64_t>(geometry));
  if (const JsonValue& names = fields["parameters"]; IsPair(names, faults)) {
    record.x.parameter = builder.AddParameter(names.children[0]);
    record.y.parameter = builder.AddParameter(names.children[1]);
  }

  std::vector<Point> points;
  for (const JsonValue& entry : fields["children"].children) {
    if (!IsPair(entry["at"], faults)) continue;
    const std::vector<JsonValue>& at = entry["at"].children;
    points.push_back(
        {&entry, {static_cast<float>(at[0].number), static_cast<float>(at[1].number)}});
    const std::vector<JsonValue>& names = fields["parameters"].children;
    for (size_t axis = 0; axis < std::min(names.size(), at.size()); ++axis) {
      builder.NoteValue(names[axis].string, at[axis].number);
    }
  }
  return FinishWithPoints(record, points, builder);
}

}  // namespace sinew::packer::controllers
