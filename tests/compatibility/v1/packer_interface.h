// Every public header of the packer, and what each declared in this release.

#ifndef SINEW_TESTS_COMPATIBILITY_V1_PACKER_INTERFACE_H_
#define SINEW_TESTS_COMPATIBILITY_V1_PACKER_INTERFACE_H_

#include "sinew/packer/built_in_modules.h"
#include "sinew/packer/cli/command_line.h"
#include "sinew/packer/compile_partition.h"
#include "sinew/packer/import/import.h"
#include "sinew/packer/import/source_file.h"
#include "sinew/packer/link/asset_writer.h"
#include "sinew/packer/link/notes.h"
#include "sinew/packer/modules/clip_keys.h"
#include "sinew/packer/modules/field.h"
#include "sinew/packer/modules/module.h"
#include "sinew/packer/modules/settings.h"
#include "sinew/packer/raw/channel_set.h"
#include "sinew/packer/raw/limits.h"
#include "sinew/packer/raw/raw_animation.h"
#include "sinew/packer/raw/raw_mesh.h"
#include "sinew/packer/raw/raw_skeleton.h"
#include "sinew/packer/raw/raw_source.h"
#include "sinew/packer/support/diagnostics.h"
#include "sinew/packer/support/json_value.h"
#include "sinew/studio/command_line.h"
#include "sinew/tests/compatibility/v1/signatures.h"

namespace sinew::packer::v1 {

// packer/compile_partition.h
FIELDS(Member<std::string>(&PartitionOptions::name), Member<Settings>(&PartitionOptions::settings),
       Member<ByteOrder>(&PartitionOptions::byte_order),
       Member<std::string>(&PartitionOptions::project));
FUNCTION(CompilePartition,
         std::optional<std::vector<uint8_t>>(const std::string&, const RawSource&,
                                             const PartitionOptions&, Diagnostics&));
CONSTANT(SourceInMemory::raw, const RawSource&);
FIELD(SourceInMemory::path, std::string);
// FIELDS cannot name a reference, so this holds the order.
CONSTRUCTOR(SourceInMemory, std::string, const RawSource&);
FUNCTION(CompilePartition,
         std::optional<std::vector<uint8_t>>(std::span<const SourceInMemory>,
                                             const PartitionOptions&, Diagnostics&));

// packer/import/import.h
CONSTANT(kSourceExtensions, const std::string_view*);
FUNCTION(HasSourceExtension, bool(std::string_view));
FUNCTION(Import, std::optional<RawSource>(const SourceFile&, const ImportSettings&, Diagnostics&));

// packer/import/source_file.h
CONSTANT(kMaxSourceBytes, uint64_t);
FIELDS(Member<std::string>(&SourceFile::name), Member<std::string_view>(&SourceFile::bytes),
       Member<std::function<std::optional<std::string>(const std::string&)>>(
           &SourceFile::read_side_file),
       Member<int>(&SourceFile::folder_depth));
FIELDS(Member<double>(&ImportSettings::scale),
       Member<bool>(&ImportSettings::add_positions_to_offsets));

// packer/raw/channel_set.h
static_assert(std::is_same_v<ChannelSet, std::map<std::string, ChannelType>>);
FUNCTION(ChannelsOf, ChannelSet(const RawSkeleton&));

// packer/raw/limits.h
CONSTANT(kMaxJoints, size_t);
CONSTANT(kMaxChannels, size_t);
CONSTANT(kMaxNameBytes, size_t);
CONSTANT(kMaxKeys, size_t);
CONSTANT(kMaxSeconds, double);
CONSTANT(kMaxStillDepth, size_t);
CONSTANT(kMaxSamples, uint64_t);
FUNCTION(SampleAllowance, uint64_t(uint64_t));

// packer/raw/raw_animation.h
ENUM(Property, kTranslation, kRotation, kScale, kValue);
ENUM(Interpolation, kStep, kLinear, kCubic);
FIELDS(Member<std::string>(&RawTrack::channel), Member<Property>(&RawTrack::property),
       Member<Interpolation>(&RawTrack::interpolation),
       Member<std::vector<double>>(&RawTrack::times),
       Member<std::vector<float>>(&RawTrack::values));
FIELDS(Member<std::string>(&RawAnimation::name),
       Member<std::vector<RawTrack>>(&RawAnimation::tracks),
       Member<double>(&RawAnimation::least_duration));
FUNCTION(Width, int(Property));
FUNCTION(FindFault, std::string(const RawTrack&));
FUNCTION(Validate, bool(const RawAnimation&, const RawSkeleton&, Diagnostics&));

// packer/raw/raw_mesh.h
FIELDS(Member<std::string>(&RawTexture::name), Member<std::string>(&RawTexture::mime_type),
       Member<std::vector<uint8_t>>(&RawTexture::bytes));
FIELDS(Member<std::string>(&RawMaterial::name), Member<Float4>(&RawMaterial::base_color),
       Member<bool>(&RawMaterial::double_sided),
       Member<std::shared_ptr<const RawTexture>>(&RawMaterial::texture));
FIELDS(Member<std::vector<Float3>>(&RawMorphTarget::positions),
       Member<std::vector<Float3>>(&RawMorphTarget::normals),
       Member<std::vector<Float3>>(&RawMorphTarget::tangents));
FIELDS(Member<std::vector<Float3>>(&RawMeshPart::positions),
       Member<std::vector<Float3>>(&RawMeshPart::normals),
       Member<std::vector<Float4>>(&RawMeshPart::tangents),
       Member<std::vector<Float2>>(&RawMeshPart::uvs),
       Member<std::vector<uint32_t>>(&RawMeshPart::indices), Member<int>(&RawMeshPart::influences),
       Member<std::vector<uint16_t>>(&RawMeshPart::joints),
       Member<std::vector<float>>(&RawMeshPart::weights),
       Member<std::vector<RawMorphTarget>>(&RawMeshPart::morph_targets),
       Member<RawMaterial>(&RawMeshPart::material));
FIELDS(Member<std::string>(&RawMeshJoint::name), Member<Matrix>(&RawMeshJoint::inverse_bind));
FIELDS(Member<std::string>(&RawMesh::name), Member<std::vector<RawMeshJoint>>(&RawMesh::joints),
       Member<std::vector<std::string>>(&RawMesh::morph_channels),
       Member<std::vector<RawMeshPart>>(&RawMesh::parts));
FUNCTION(Validate, bool(const RawMesh&, Diagnostics&));
FUNCTION(Validate, bool(const RawMesh&, const RawSkeleton&, Diagnostics&));

// packer/raw/raw_skeleton.h
FIELDS(Member<std::string>(&RawJoint::name), Member<int>(&RawJoint::parent),
       Member<Transform>(&RawJoint::rest), Member<std::optional<ChannelType>>(&RawJoint::channel));
FIELDS(Member<std::string>(&RawChannel::name), Member<ChannelType>(&RawChannel::type),
       Member<float>(&RawChannel::rest_value), Member<Transform>(&RawChannel::rest));
FIELDS(Member<std::vector<RawJoint>>(&RawSkeleton::joints),
       Member<std::vector<RawChannel>>(&RawSkeleton::extra_channels));
FUNCTION(Validate, bool(const RawSkeleton&, Diagnostics&));

// packer/raw/raw_source.h
FIELDS(Member<RawSkeleton>(&RawSource::skeleton),
       Member<std::vector<RawAnimation>>(&RawSource::animations),
       Member<std::vector<RawMesh>>(&RawSource::meshes));

// packer/support/diagnostics.h
ENUM(Severity, kWarning, kError);
METHOD(const Diagnostic, ToString, std::string());
FIELDS(Member<Severity>(&Diagnostic::severity), Member<std::string>(&Diagnostic::file),
       Member<std::string>(&Diagnostic::place), Member<std::string>(&Diagnostic::cause),
       Member<std::string>(&Diagnostic::fix));
FIELDS(Member<std::string>(&Place::file), Member<int>(&Place::line));
CONSTRUCTOR(Diagnostics);
CONSTRUCTOR(Diagnostics, std::string);
METHOD(Diagnostics, Error, void(std::string, std::string, std::string));
METHOD(Diagnostics, Error, void(std::string, std::string));
METHOD(Diagnostics, Warning, void(std::string, std::string, std::string));
METHOD(Diagnostics, Warning, void(std::string, std::string));
METHOD(Diagnostics, ErrorAt, void(const Place&, std::string, std::string));
METHOD(Diagnostics, ErrorAt, void(const Place&, std::string));
METHOD(Diagnostics, WarningAt, void(const Place&, std::string, std::string));
METHOD(Diagnostics, WarningAt, void(const Place&, std::string));
METHOD(Diagnostics, Add, void(Diagnostic));
METHOD(Diagnostics, Append, void(const Diagnostics&));
METHOD(const Diagnostics, has_errors, bool());
METHOD(const Diagnostics, all, const std::vector<Diagnostic>&());

// packer/support/json_value.h
ENUM(JsonValue::Kind, kNull, kBool, kNumber, kString, kArray, kObject);
METHOD(const JsonValue, operator[], const JsonValue&(std::string_view));
METHOD(const JsonValue, is_null, bool());
FIELDS(Member<JsonValue::Kind>(&JsonValue::kind), Member<std::string>(&JsonValue::key),
       Member<int>(&JsonValue::line), Member<bool>(&JsonValue::boolean),
       Member<double>(&JsonValue::number), Member<std::string>(&JsonValue::string),
       Member<std::vector<JsonValue>>(&JsonValue::children));
FUNCTION(ParseJson, std::optional<JsonValue>(std::string_view, Diagnostics&));

// packer/built_in_modules.h
FUNCTION(CoreModule, Module());
FUNCTION(StandardModule, Module());
FUNCTION(BuiltInModules, std::vector<Module>());

// packer/modules/clip_keys.h
FIELDS(Member<JsonValue>(&ClipKey::value), Member<std::string>(&ClipKey::file));
static_assert(std::is_same_v<ClipKeys, std::map<std::string, ClipKey>>);

// packer/modules/field.h
ENUM(FieldKind, kFlag, kNumber, kInteger, kPositive, kVector, kNumbers, kText, kNumberOrText,
     kVectorOrText, kChoice, kReference, kId, kChannels, kSource, kFile, kObject, kAnything);
ENUM(FieldShape, kOne, kList, kMap);
FIELDS(Member<std::string>(&Field::name), Member<FieldKind>(&Field::kind),
       Member<std::string>(&Field::help), Member<FieldShape>(&Field::shape),
       Member<bool>(&Field::required), Member<double>(&Field::minimum),
       Member<double>(&Field::maximum), Member<std::vector<std::string>>(&Field::choices),
       Member<std::string>(&Field::asset_type), Member<std::vector<Field>>(&Field::fields));

// packer/modules/module.h
CONSTANT(ImportedSource::raw, const RawSource&);
METHOD(const ImportedSource, IdOf, AssetId(const std::string&));
METHOD(const ImportedSource, PathOf, std::string(const std::string&));
FIELD(ImportedSource::path, std::string);
FIELD(ImportedSource::settings_for, std::function<Settings(const std::string&)>);
FIELD(ImportedSource::pinned_ids, std::map<std::string, AssetId>);
CONSTRUCTOR(ImportedSource, std::string, const RawSource&,
            std::function<Settings(const std::string&)>, std::map<std::string, AssetId>);
CONSTANT(CompileContext::diagnostics, Diagnostics&);
CONSTANT(CompileContext::notes, Notes&);
FIELD(CompileContext::byte_order, ByteOrder);
CONSTRUCTOR(CompileContext, ByteOrder, Diagnostics&, Notes&);
static_assert(std::is_same_v<AssetBytes, std::optional<std::vector<uint8_t>>>);
FIELDS(Member<std::string>(&Recipe::path), Member<std::vector<std::string>>(&Recipe::references),
       Member<std::function<AssetBytes(const CompileContext&)>>(&Recipe::compile));
FIELDS(Member<AssetId>(&Definition::Target::id), Member<std::string>(&Definition::Target::type),
       Member<Exports>(&Definition::Target::exports));
FIELDS(Member<std::shared_ptr<const RawSource>>(&Definition::Source::raw),
       Member<const RawAnimation*>(&Definition::Source::take),
       Member<Settings>(&Definition::Source::settings));
METHOD(const Definition, IdOf, AssetId(const JsonValue&));
FIELDS(Member<std::string>(&Definition::path), Member<JsonValue>(&Definition::fields),
       Member<std::map<std::string, Definition::Target>>(&Definition::references),
       Member<std::map<std::string, ChannelSet>>(&Definition::channels),
       Member<std::map<std::string, std::string>>(&Definition::files),
       Member<std::map<std::string, Definition::Source>>(&Definition::sources));
FIELDS(Member<const AssetType*>(&AssetCompiler::type),
       Member<std::vector<Recipe> (*)(const ImportedSource&)>(&AssetCompiler::recipes_for),
       Member<std::vector<Field> (*)()>(&AssetCompiler::fields),
       Member<AssetBytes (*)(const Definition&, const CompileContext&)>(&AssetCompiler::compile));
static_assert(std::is_same_v<Module, std::span<const AssetCompiler>>);

// packer/modules/settings.h
FIELDS(Member<std::string>(&JointPrecision::pattern),
       Member<double>(&JointPrecision::precision_mm));
FIELDS(Member<ImportSettings>(&Settings::import), Member<std::string>(&Settings::channels),
       Member<double>(&Settings::precision_mm),
       Member<std::vector<JointPrecision>>(&Settings::joint_precision),
       Member<double>(&Settings::value_precision), Member<bool>(&Settings::measure_at_mesh),
       Member<std::vector<ClipKeys>>(&Settings::clip_steps));

// packer/link/asset_writer.h
CONSTRUCTOR(AssetWriter, ByteOrder);
METHOD(AssetWriter, Reference, void(AssetId));
METHOD(AssetWriter, References, void(Span<const AssetId>));
METHOD(AssetWriter, Reserve, void(size_t));
METHOD(const AssetWriter, size, size_t());
METHOD(AssetWriter, Finish, std::vector<uint8_t>());

// packer/link/notes.h
static_assert(std::is_same_v<Exports, std::map<std::string, std::vector<std::string>>>);
FIELDS(Member<std::map<std::string, double>>(&Notes::figures),
       Member<std::map<std::string, std::vector<std::string>>>(&Notes::names),
       Member<Exports>(&Notes::exports),
       Member<std::map<std::string, std::vector<double>>>(&Notes::series));

// packer/cli/command_line.h
FUNCTION(RunCommandLine, int(int, char**, std::vector<Module>));

// studio/command_line.h
FUNCTION(studio::RunWithStudio, int(int, char**, std::vector<packer::Module>));

}  // namespace sinew::packer::v1

#endif  // SINEW_TESTS_COMPATIBILITY_V1_PACKER_INTERFACE_H_
