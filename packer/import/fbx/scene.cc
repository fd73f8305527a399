#include "sinew/packer/import/fbx/scene.h"

#include <set>
#include <tuple>

#include "sinew/packer/import/internal/import_error.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer::internal::fbx {
namespace {

using ObjectsById = std::map<int64_t, Object*>;

const Record& Section(const Document& document, std::string_view name) {
  const Record& section = document.root()[name];
  if (!section) Refuse("", "the file is cut short: it has no " + Quoted(name), kCopyAgain);
  return section;
}

void Connect(const Record& connections, const ObjectsById& objects) {
  std::set<std::tuple<size_t, size_t, std::string_view>> seen;
  for (const Record& connection : connections.children) {
    // Connections that start at a property only serve editors.
    if (connection.Text() != "OO" && connection.Text() != "OP") continue;
    const auto from = objects.find(connection.Integer(1));
    const auto to = objects.find(connection.Integer(2));
    if (from == objects.end() || to == objects.end()) continue;  // Such as the scene's root.
    const std::string_view property = connection.Text(3);
    if (!seen.emplace(from->second->index, to->second->index, property).second) continue;
    from->second->destinations.push_back({to->second, property});
    to->second->sources.push_back({from->second, property});
  }
}

}  // namespace

Properties::Properties(const Record& owner, const Properties* defaults) : defaults_(defaults) {
  for (const Record& property : owner["Properties70"].children) own_[property.Text()] = &property;
}

const Record* Properties::Find(std::string_view name) const {
  if (const auto found = own_.find(name); found != own_.end()) return found->second;
  return defaults_ != nullptr ? defaults_->Find(name) : nullptr;
}

int64_t Properties::Integer(std::string_view name, int64_t fallback) const {
  const Record* const property = Find(name);
  return property != nullptr ? property->Integer(kPropertyValue) : fallback;
}

double Properties::Real(std::string_view name, double fallback) const {
  const Record* const property = Find(name);
  return property != nullptr ? property->Real(kPropertyValue) : fallback;
}

Double3 Properties::Vector(std::string_view name, Double3 fallback) const {
  const Record* const property = Find(name);
  if (property == nullptr) return fallback;
  // An enumeration's number is followed by the names of its choices.
  const size_t width = EqualsIgnoringCase(property->Text(kPropertyType), "enum") ? 1 : 3;
  for (size_t i = 0; i < width && kPropertyValue + i < property->values.size(); ++i) {
    fallback[i] = property->Real(kPropertyValue + i);
  }
  return fallback;
}

std::string_view Properties::Text(std::string_view name) const {
  const Record* const property = Find(name);
  return property != nullptr ? property->Text(kPropertyValue) : std::string_view();
}

bool Object::Is(std::string_view wanted_class, std::string_view wanted_type) const {
  return record.name == wanted_class && (wanted_type.empty() || type == wanted_type);
}

std::vector<const Object*> Object::Sources(std::string_view wanted_class,
                                           std::string_view wanted_type) const {
  std::vector<const Object*> found;
  for (const auto& [object, property] : sources) {
    if (property.empty() && object->Is(wanted_class, wanted_type)) found.push_back(object);
  }
  return found;
}

const Object* Object::SourceOf(std::string_view property, std::string_view wanted_class) const {
  for (const Link& link : sources) {
    if (link.property == property && link.object->Is(wanted_class)) return link.object;
  }
  return nullptr;
}

Scene::Scene(const Document& document)
    : document_(document),
      settings_(document.root()["GlobalSettings"], nullptr),
      about_(document.root()["FBXHeaderExtension"]["SceneInfo"], nullptr) {
  for (const Record& type : document.root()["Definitions"].children) {
    templates_.try_emplace(type.Text(), type["PropertyTemplate"], nullptr);
  }

  ObjectsById by_id;
  for (const Record& record : Section(document, "Objects").children) {
    if (record.values.empty() || record.values[0].kind == Value::Kind::kText) continue;
    const auto [entry, is_new] = by_id.try_emplace(record.Integer());
    if (!is_new) {
      ledger().Warn(record, "of objects that share an id, all but the first are left out");
      continue;
    }
    ledger().Spend(record, 1, sizeof(Object));
    const auto defaults = templates_.find(record.name);
    objects_.push_back(
        {.record = record,
         .index = objects_.size(),
         .name = document.NameOf(record),
         .type = record.Text(2),
         .properties = {record, defaults != templates_.end() ? &defaults->second : nullptr}});
    entry->second = &objects_.back();
  }
  Connect(Section(document, "Connections"), by_id);
}

bool Scene::IsFrom(std::string_view program) const {
  const std::string_view creator = document_.root()["FBXHeaderExtension"]["Creator"].Text();
  return creator.find(program) != std::string_view::npos ||
         about_.Text("LastSaved|ApplicationName").find(program) != std::string_view::npos;
}

}  // namespace sinew::packer::internal::fbx
