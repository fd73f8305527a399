#include "sinew/studio/edit/schema.h"

#include <algorithm>
#include <cstddef>

#include "sinew/packer/project/field_paths.h"
#include "sinew/packer/project/project_fields.h"

namespace sinew::studio {
namespace {

using json::Kind;
using packer::Field;
using packer::FieldKind;
using packer::FieldShape;

void VisitMembers(json::Value& object, const Fields& fields, Pointer& at, const PathVisitor& visit);

void VisitOne(json::Value& value, const Field& field, Pointer& at, const PathVisitor& visit) {
  if (field.kind == FieldKind::kObject) return VisitMembers(value, field.fields, at, visit);
  if (!value.string.empty()) visit(value.string, field, at);
}

void VisitMembers(json::Value& object, const Fields& fields, Pointer& at,
                  const PathVisitor& visit) {
  if (object.kind != Kind::kObject) return;
  for (json::Value& member : object.children) {
    const auto field = std::ranges::find(fields, member.key, &Field::name);
    if (field == fields.end()) continue;
    if (field->kind != FieldKind::kObject && !packer::HoldsPath(*field)) continue;
    at.emplace_back(member.key);
    const bool is_list = field->shape == FieldShape::kList;
    if (field->shape == FieldShape::kOne) {
      VisitOne(member, *field, at, visit);
    } else if (member.kind == (is_list ? Kind::kArray : Kind::kObject)) {
      for (size_t i = 0; i < member.children.size(); ++i) {
        at.push_back(is_list ? Step(i) : Step(member.children[i].key));
        VisitOne(member.children[i], *field, at, visit);
        at.pop_back();
      }
    }
    at.pop_back();
  }
}

}  // namespace

Schema::Schema(std::span<const packer::Module> modules)
    : adjustment_fields_(packer::AdjustmentFields()) {
  for (const packer::AssetCompiler* compiler : packer::DefinableTypes(modules)) {
    types_.insert({packer::DefinedTypeName(*compiler),
                   {compiler->type, packer::DefinitionFields(*compiler)}});
  }
  // The packer describes this path as text, since it may be empty.
  Fields& import = std::ranges::find(adjustment_fields_, "import", &Field::name)->fields;
  std::ranges::find(import, "channels", &Field::name)->kind = FieldKind::kChannels;
}

const DefinableType* Schema::Find(const std::string& type) const {
  const auto found = types_.find(type);
  return found == types_.end() ? nullptr : &found->second;
}

void VisitPaths(json::Value& entry, const Fields& fields, const PathVisitor& visit) {
  Pointer at;
  VisitMembers(entry, fields, at, visit);
}

}  // namespace sinew::studio
