#pragma once

#include "core/model/EngineVersion.h"
#include "core/model/PropertyFlags.h"
#include "core/model/Rig.h"
#include "tests/support/packages/GraphSpecs.h"
#include "tests/support/packages/ValueSpecs.h"

#include <QByteArray>

/// Writes .uasset files for tests. Describe an asset and get its bytes:
///
///     packageOf(BlueprintSpec{.name = "BP_Lamp", .parent = "/Script/Lantern.Lamp", .variables = {{.name = "Heat"}}})
namespace propscope::test {

/// The version numbers in a package's summary. From `framework` on they are custom versions.
struct PackageFormat {
    int legacy = 0;
    int engine4 = 0;
    int engine5 = 0;
    int framework = 0;
    int core = 0;
    int blueprints = 0;
    int editor = 0;
    int release = 0;
    int engine5Release = 0;
    int engine5Main = 0;
    int fortniteMain = 0;
    bool cooked = false;
    EngineVersion savedBy;
};

/// Of any release from 4.8 on.
PackageFormat formatOf(EngineVersion release);
inline constexpr EngineVersion kUsualRelease{5, 6};

using MetadataSpec = std::vector<std::pair<std::string, std::string>>;

/// The flags of a variable that was just added in the editor.
inline constexpr PropertyFlags kNewVariable{PropertyFlag::Edit, PropertyFlag::BlueprintVisible,
                                            PropertyFlag::DisableEditOnInstance};

struct TypeSpec {
    /// A pin category: bool, byte, int, float, double, name, string, struct, object, class, softobject or mcdelegate.
    std::string category = "float";
    /// The path of the class, struct or enum.
    std::string object;
};

enum class ContainerSpec : std::uint8_t { None, Array, Set, Map };

/// Its GUID is guidOf(name).
struct VariableSpec {
    std::string name;
    /// The key, in a map.
    TypeSpec type;
    ContainerSpec container = ContainerSpec::None;
    TypeSpec mapped;
    PropertyFlags flags = kNewVariable;
    /// The compiled property's flags, where they differ.
    std::optional<PropertyFlags> compiledFlags;
    MetadataSpec metadata;
    std::string category;
    /// Goes into the Class Defaults as a float.
    std::optional<float> defaultValue;
    bool compiled = true;
};

struct FunctionSpec {
    std::string name;
    /// Parm is added to their flags.
    std::vector<VariableSpec> parameters;
    std::vector<VariableSpec> locals;
    MetadataSpec metadata;
    /// EFunctionFlags; BlueprintCallable unless changed.
    std::uint32_t flags = 0x04000000;
};

struct ComponentSpec {
    std::string name;
    std::string classPath = "/Script/Engine.SceneComponent";
    ValueSpecs values;
};

struct BoundEventSpec {
    std::string variable;
    std::string delegate;
    std::string handler;
};

/// An object of a sequence, with the properties that are keyed on it.
struct BindingSpec {
    /// In a widget animation, that of the widget.
    std::string name;
    /// What the sequence records.
    std::string classPath;
    std::vector<std::string> paths;
    std::string actorPath;
    /// For a component, the name of its actor's binding.
    std::string parent;
    /// The class of the template that the sequence spawns.
    std::string spawnedClass;
};

struct SequenceSpec {
    std::string name = "LS_Test";
    std::vector<BindingSpec> bindings;
};

struct WidgetBindingSpec {
    std::string widget;
    std::string property;
    /// The Blueprint's variable.
    std::string source;
};

struct BlueprintSpec {
    std::string name = "BP_Test";
    /// Empty for none.
    std::string parent = "/Script/Engine.Actor";
    /// A WidgetBlueprint gets a widget tree, and a LevelScriptBlueprint a map around it.
    std::string blueprintClass = "/Script/Engine.Blueprint";
    /// Such as "BPTYPE_Const".
    std::string blueprintType;
    std::vector<VariableSpec> variables;
    std::vector<ComponentSpec> components;
    /// Class defaults beside those of `variables`.
    ValueSpecs defaults;
    /// Changes to the components of a parent Blueprint, and to native ones.
    std::vector<ComponentSpec> overrides;
    std::vector<ComponentSpec> subobjects;
    /// Properties that only the compiled class has: widgets, timelines, animation nodes.
    std::vector<VariableSpec> generated;
    std::vector<FunctionSpec> functions;
    std::vector<BoundEventSpec> boundEvents;
    std::vector<GraphSpec> graphs;
    /// A binding with a parent is the Blueprint's component of that name, and any other the actor itself.
    std::vector<SequenceSpec> actorSequences;
    /// The path of members that each animation node's pin is bound to.
    std::vector<std::vector<std::string>> animationBindings;
    /// These three are for a WidgetBlueprint.
    std::vector<ComponentSpec> widgets;
    std::vector<WidgetBindingSpec> widgetBindings;
    std::vector<SequenceSpec> animations;
    MetadataSpec metadata;
    std::uint32_t classFlags = 0;
    bool compiled = true;
};

struct StructSpec {
    std::string name = "S_Test";
    /// By their friendly names.
    std::vector<VariableSpec> members;
};

struct EnumSpec {
    std::string name = "E_Test";
    std::vector<std::string> displayNames;
};

struct RedirectorSpec {
    std::string name;
    std::string target;
};

/// Any asset that Propscope has no use for.
struct OtherAssetSpec {
    std::string classPath = "/Script/Engine.Texture2D";
    std::size_t dataSize = 64;
};

QByteArray packageOf(const BlueprintSpec& blueprint, const PackageFormat& format = formatOf(kUsualRelease));
QByteArray packageOf(const StructSpec& type, const PackageFormat& format = formatOf(kUsualRelease));
QByteArray packageOf(const EnumSpec& type, const PackageFormat& format = formatOf(kUsualRelease));
QByteArray packageOf(const Rig& rig, const PackageFormat& format = formatOf(kUsualRelease));
QByteArray packageOf(const OtherAssetSpec& asset, const PackageFormat& format = formatOf(kUsualRelease));
QByteArray packageOf(const RedirectorSpec& redirector, const PackageFormat& format = formatOf(kUsualRelease));
QByteArray lfsPointer();

/// Assets that use every part of their format.
BlueprintSpec sampleBlueprint();
StructSpec sampleStruct();
EnumSpec sampleEnum();
Rig sampleSkeleton();

} // namespace propscope::test
