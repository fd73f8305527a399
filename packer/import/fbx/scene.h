// The objects of a file, with their properties and the connections between them.

#ifndef SINEW_PACKER_IMPORT_FBX_SCENE_H_
#define SINEW_PACKER_IMPORT_FBX_SCENE_H_

#include <cstddef>
#include <cstdint>
#include <deque>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "sinew/packer/import/fbx/document.h"
#include "sinew/packer/support/double_math.h"

namespace sinew::packer::internal::fbx {

// The record of a property holds its name, type, label and flags, and then its value.
inline constexpr size_t kPropertyType = 1;
inline constexpr size_t kPropertyFlags = 3;
inline constexpr size_t kPropertyValue = 4;

class Properties {
 public:
  Properties() = default;
  // What the owner doesn't list comes from `defaults`, the template of its class, if there is one.
  Properties(const Record& owner, const Properties* defaults);

  const Record* Find(std::string_view name) const;
  int64_t Integer(std::string_view name, int64_t fallback = 0) const;
  double Real(std::string_view name, double fallback = 0) const;
  bool Flag(std::string_view name) const { return Integer(name) != 0; }
  // A single number comes in x.
  Double3 Vector(std::string_view name, Double3 fallback = {}) const;
  std::string_view Text(std::string_view name) const;

 private:
  std::map<std::string_view, const Record*> own_;
  const Properties* defaults_ = nullptr;
};

struct Object;

// One end of a connection.
struct Link {
  const Object* object = nullptr;
  std::string_view property;  // Of the destination. Empty if that is the object itself.
};

struct Object {
  bool Is(std::string_view wanted_class, std::string_view wanted_type = {}) const;
  // Those of a class that are connected to the object itself, in the file's order.
  std::vector<const Object*> Sources(std::string_view wanted_class,
                                     std::string_view wanted_type = {}) const;
  // The first of a class that is connected to the property, or null.
  const Object* SourceOf(std::string_view property, std::string_view wanted_class) const;

  const Record& record;  // Its name is the class, such as "Deformer".
  size_t index = 0;      // Among the scene's objects.
  std::string name;
  std::string_view type;  // Within the class, such as "Skin".
  Properties properties;
  std::vector<Link> sources;  // Children, and all else that belongs to it.
  std::vector<Link> destinations;
};

class Scene {
 public:
  explicit Scene(const Document& document);
  Scene(const Scene&) = delete;
  Scene& operator=(const Scene&) = delete;

  const Document& document() const { return document_; }
  Ledger& ledger() const { return document_.ledger(); }
  const std::deque<Object>& objects() const { return objects_; }
  const Properties& settings() const { return settings_; }

  // Whether the name of the program that wrote the file has the word in it.
  bool IsFrom(std::string_view program) const;

 private:
  const Document& document_;
  std::map<std::string_view, Properties> templates_;
  Properties settings_;
  Properties about_;
  std::deque<Object> objects_;
};

}  // namespace sinew::packer::internal::fbx

#endif  // SINEW_PACKER_IMPORT_FBX_SCENE_H_
