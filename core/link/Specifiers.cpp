#include "core/link/Specifiers.h"

namespace propscope {
namespace {

using Flag = PropertyFlag;

constexpr std::size_t kEditSpecifierCount = 6;

// Of specifiers that share flags the fuller stands first: specifiersGiving takes the first that fits.
constexpr SpecifierInfo kSpecifierTable[] = {
    {"VisibleDefaultsOnly", {Flag::Edit, Flag::EditConst, Flag::DisableEditOnInstance}},
    {"VisibleInstanceOnly", {Flag::Edit, Flag::EditConst, Flag::DisableEditOnTemplate}},
    {"VisibleAnywhere", {Flag::Edit, Flag::EditConst}},
    {"EditDefaultsOnly", {Flag::Edit, Flag::DisableEditOnInstance}},
    {"EditInstanceOnly", {Flag::Edit, Flag::DisableEditOnTemplate}},
    {"EditAnywhere", Flag::Edit},
    {"BlueprintReadOnly", {Flag::BlueprintVisible, Flag::BlueprintReadOnly}},
    {"BlueprintReadWrite", Flag::BlueprintVisible},
    {"Category", {}},
    {"Interp", {Flag::Edit, Flag::BlueprintVisible, Flag::Interp}},
    {"Transient", Flag::Transient},
    {"GlobalConfig", {Flag::Config, Flag::GlobalConfig}},
    {"Config", Flag::Config},
    {"Replicated", Flag::Net},
    {"ReplicatedUsing", {Flag::Net, Flag::RepNotify}},
    {"NotReplicated", Flag::RepSkip},
    {"Instanced", {Flag::PersistentInstance, Flag::ExportObject, Flag::InstancedReference}},
    {"Export", Flag::ExportObject},
    {"DuplicateTransient", Flag::DuplicateTransient},
    {"TextExportTransient", Flag::TextExportTransient},
    {"NonPIEDuplicateTransient", Flag::NonPIEDuplicateTransient},
    {"NonPIETransient", Flag::NonPIEDuplicateTransient},
    {"SaveGame", Flag::SaveGame},
    {"SkipSerialization", Flag::SkipSerialization},
    {"NonTransactional", Flag::NonTransactional},
    {"NoClear", Flag::NoClear},
    {"EditFixedSize", Flag::EditFixedSize},
    {"SimpleDisplay", Flag::SimpleDisplay},
    {"AdvancedDisplay", Flag::AdvancedDisplay},
    {"AssetRegistrySearchable", Flag::AssetRegistrySearchable},
    {"BlueprintAssignable", Flag::BlueprintAssignable},
    {"BlueprintCallable", Flag::BlueprintCallable},
    {"BlueprintAuthorityOnly", Flag::BlueprintAuthorityOnly},
    {"BlueprintGetter", Flag::BlueprintVisible},
    {"BlueprintSetter", Flag::BlueprintVisible},
    {"ExperimentalOverridableLogic", Flag::ExperimentalOverridableLogic, {5, 4}},
    {"ExperimentalAlwaysOverriden", Flag::ExperimentalAlwaysOverriden, {5, 4}},
    {"ExperimentalNeverOverriden", Flag::ExperimentalNeverOverriden, {5, 5}},
    {"ExperimentalExternalObjects", Flag::ExperimentalExternalObjects, {5, 6}},
    {"Getter", {}, {5, 0}},
    {"Setter", {}, {5, 0}},
    {"FieldNotify", {}, {5, 0}},
    // Accepted in every reflection macro; they only set metadata.
    {"DisplayName", {}},
    {"FriendlyName", {}},
    {"SparseClassDataType", {}},
    {"CallInEditor", {}},
    {"BlueprintType", {}},
    {"NotBlueprintType", {}},
    {"Blueprintable", {}},
    {"NotBlueprintable", {}},
    {"BlueprintInternalUseOnly", {}},
    {"BlueprintInternalUseOnlyHierarchical", {}},
    {"Experimental", {}},
    {"EarlyAccessPreview", {}},
    {"DocumentationPolicy", {}},
};

} // namespace

std::span<const SpecifierInfo> allSpecifiers()
{
    return kSpecifierTable;
}

const SpecifierInfo* specifierNamed(Text name)
{
    for (const SpecifierInfo& specifier : kSpecifierTable) {
        if (specifier.name.size() == name.size() &&
            (specifier.name == name || equalsIgnoringCase(specifier.name, name)))
            return &specifier;
    }
    return nullptr;
}

bool isEditSpecifier(Text name)
{
    const SpecifierInfo* specifier = specifierNamed(name);
    return specifier && specifier < kSpecifierTable + kEditSpecifierCount;
}

std::vector<Entry> specifiersGiving(PropertyFlags flags)
{
    // ExportObject mostly comes from the type, RepSkip from the Blueprint compiler, and a RepNotify function's name is
    // not among the flags.
    const PropertyFlags wanted =
        flags.without({Flag::RepNotify, Flag::RepSkip})
            .without(flags.has(Flag::PersistentInstance) ? PropertyFlags() : Flag::ExportObject);
    std::vector<Entry> specifiers;
    PropertyFlags given;
    for (const SpecifierInfo& specifier : kSpecifierTable) {
        const bool secondEditForm = given.has(Flag::Edit) && isEditSpecifier(specifier.name);
        if (wanted.hasAll(specifier.flags) && !given.hasAll(specifier.flags) && !secondEditForm) {
            specifiers.push_back({specifier.name, {}});
            given |= specifier.flags;
        }
    }
    return specifiers;
}

} // namespace propscope
