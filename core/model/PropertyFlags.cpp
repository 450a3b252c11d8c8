#include "core/model/PropertyFlags.h"

#include <bit>

namespace propscope {
namespace {

constexpr FlagInfo kFlagTable[] = {
    {PropertyFlag::Edit, "Edit", Phrase("flag", "Shown in the details panel.")},
    {PropertyFlag::ConstParm, "ConstParm", Phrase("flag", "A const function parameter.")},
    {PropertyFlag::BlueprintVisible, "BlueprintVisible", Phrase("flag", "Blueprint graphs can read it.")},
    {PropertyFlag::ExportObject, "ExportObject",
     Phrase("flag", "The referenced object is written out whole in a text export.")},
    {PropertyFlag::BlueprintReadOnly, "BlueprintReadOnly", Phrase("flag", "Blueprint graphs cannot set it.")},
    {PropertyFlag::Net, "Net", Phrase("flag", "Replicated over the network.")},
    {PropertyFlag::EditFixedSize, "EditFixedSize", Phrase("flag", "The details panel cannot add or remove elements.")},
    {PropertyFlag::Parm, "Parm", Phrase("flag", "A function parameter.")},
    {PropertyFlag::OutParm, "OutParm", Phrase("flag", "A parameter that the function writes back.")},
    {PropertyFlag::ZeroConstructor, "ZeroConstructor", Phrase("flag", "Zeroed memory is a valid value.")},
    {PropertyFlag::ReturnParm, "ReturnParm", Phrase("flag", "A function's return value.")},
    {PropertyFlag::DisableEditOnTemplate, "DisableEditOnTemplate",
     Phrase("flag", "Not editable in class defaults or archetypes.")},
    {PropertyFlag::NonNullable, "NonNullable", Phrase("flag", "The object reference may never be null.")},
    {PropertyFlag::Transient, "Transient", Phrase("flag", "Not saved, duplicated or copied.")},
    {PropertyFlag::Config, "Config", Phrase("flag", "Loaded from an .ini file.")},
    {PropertyFlag::RequiredParm, "RequiredParm", Phrase("flag", "A Blueprint pin that must be connected.")},
    {PropertyFlag::DisableEditOnInstance, "DisableEditOnInstance", Phrase("flag", "Not editable on placed instances.")},
    {PropertyFlag::EditConst, "EditConst", Phrase("flag", "Shown read-only in the details panel.")},
    {PropertyFlag::GlobalConfig, "GlobalConfig",
     Phrase("flag", "Loaded from the base class's .ini section, also in subclasses.")},
    {PropertyFlag::InstancedReference, "InstancedReference",
     Phrase("flag", "Refers to a subobject that each instance gets its own copy of, or is a delegate.")},
    {PropertyFlag::ExperimentalExternalObjects, "ExperimentalExternalObjects",
     Phrase("flag", "Referenced objects are saved in packages of their own (from 5.6).")},
    {PropertyFlag::DuplicateTransient, "DuplicateTransient",
     Phrase("flag", "Reset when the object is duplicated, pasted or played in the editor.")},
    {PropertyFlag::SubobjectReference, "SubobjectReference",
     Phrase("flag", "Refers to a default subobject (before 4.27).")},
    {PropertyFlag::SaveGame, "SaveGame", Phrase("flag", "Written by archives that set ArIsSaveGame.")},
    {PropertyFlag::NoClear, "NoClear", Phrase("flag", "The details panel offers no Clear button.")},
    {PropertyFlag::Virtual, "Virtual", Phrase("flag", "Has no storage of its own, only accessors (from 5.6).")},
    {PropertyFlag::ReferenceParm, "ReferenceParm", Phrase("flag", "A parameter passed by reference.")},
    {PropertyFlag::BlueprintAssignable, "BlueprintAssignable",
     Phrase("flag", "Blueprints can bind events to this delegate.")},
    {PropertyFlag::Deprecated, "Deprecated", Phrase("flag", "Read from old assets but never saved.")},
    {PropertyFlag::IsPlainOldData, "IsPlainOldData", Phrase("flag", "Can be copied byte for byte.")},
    {PropertyFlag::RepSkip, "RepSkip", Phrase("flag", "Left out when its struct is replicated.")},
    {PropertyFlag::RepNotify, "RepNotify", Phrase("flag", "A function is called when a replicated value arrives.")},
    {PropertyFlag::Interp, "Interp", Phrase("flag", "Exposed to Sequencer.")},
    {PropertyFlag::NonTransactional, "NonTransactional", Phrase("flag", "Changes are not recorded for undo.")},
    {PropertyFlag::EditorOnly, "EditorOnly", Phrase("flag", "Exists only in builds with editor data.")},
    {PropertyFlag::NoDestructor, "NoDestructor", Phrase("flag", "Needs no destructor.")},
    {PropertyFlag::AutoWeak, "AutoWeak", Phrase("flag", "A weak pointer declared as TAutoWeakObjectPtr.")},
    {PropertyFlag::ContainsInstancedReference, "ContainsInstancedReference",
     Phrase("flag", "A struct or container that holds instanced references or delegates.")},
    {PropertyFlag::AssetRegistrySearchable, "AssetRegistrySearchable",
     Phrase("flag", "Its value is stored as an asset registry tag.")},
    {PropertyFlag::SimpleDisplay, "SimpleDisplay", Phrase("flag", "Always shown, never under Advanced.")},
    {PropertyFlag::AdvancedDisplay, "AdvancedDisplay", Phrase("flag", "Shown under Advanced in the details panel.")},
    {PropertyFlag::Protected, "Protected", Phrase("flag", "Only Blueprints derived from its class can reach it.")},
    {PropertyFlag::BlueprintCallable, "BlueprintCallable", Phrase("flag", "Blueprints can call this delegate.")},
    {PropertyFlag::BlueprintAuthorityOnly, "BlueprintAuthorityOnly",
     Phrase("flag", "This delegate accepts only authority-only events.")},
    {PropertyFlag::TextExportTransient, "TextExportTransient", Phrase("flag", "Left out of copy and paste.")},
    {PropertyFlag::NonPIEDuplicateTransient, "NonPIEDuplicateTransient",
     Phrase("flag", "Reset on duplication, except for Play In Editor.")},
    {PropertyFlag::ExposeOnSpawn, "ExposeOnSpawn", Phrase("flag", "Gets a pin on spawn nodes.")},
    {PropertyFlag::PersistentInstance, "PersistentInstance",
     Phrase("flag", "Declared Instanced: the referenced object belongs to its owner.")},
    {PropertyFlag::UObjectWrapper, "UObjectWrapper",
     Phrase("flag", "An object reference inside a wrapper such as TObjectPtr or TSubclassOf.")},
    {PropertyFlag::HasGetValueTypeHash, "HasGetValueTypeHash",
     Phrase("flag", "Can be hashed, so it can be a map key.")},
    {PropertyFlag::NativeAccessSpecifierPublic, "NativeAccessSpecifierPublic", Phrase("flag", "Public in C++.")},
    {PropertyFlag::NativeAccessSpecifierProtected, "NativeAccessSpecifierProtected",
     Phrase("flag", "Protected in C++.")},
    {PropertyFlag::NativeAccessSpecifierPrivate, "NativeAccessSpecifierPrivate", Phrase("flag", "Private in C++.")},
    {PropertyFlag::SkipSerialization, "SkipSerialization",
     Phrase("flag", "Left out of binary archives, but still exported as text.")},
    {PropertyFlag::TObjectPtr, "TObjectPtr", Phrase("flag", "Declared as TObjectPtr (from 5.4).")},
    {PropertyFlag::ExperimentalOverridableLogic, "ExperimentalOverridableLogic",
     Phrase("flag", "Serialised with the experimental override tracking (from 5.4).")},
    {PropertyFlag::ExperimentalAlwaysOverriden, "ExperimentalAlwaysOverriden",
     Phrase("flag", "Never inherits its value under override tracking (from 5.4).")},
    {PropertyFlag::ExperimentalNeverOverriden, "ExperimentalNeverOverriden",
     Phrase("flag", "Always inherits its value under override tracking (from 5.5).")},
    {PropertyFlag::AllowSelfReference, "AllowSelfReference",
     Phrase("flag", "An instanced reference that may point at its own owner (from 5.5).")},
    {PropertyFlag::ForcePostConstructLink, "ForcePostConstructLink",
     Phrase("flag", "Copied from the defaults after construction (from 5.8).")},
};

} // namespace

std::span<const FlagInfo> allFlags()
{
    return kFlagTable;
}

const FlagInfo* flagInfo(PropertyFlag flag)
{
    const FlagInfo* found = std::ranges::find(kFlagTable, flag, &FlagInfo::flag);
    return found == std::end(kFlagTable) ? nullptr : found;
}

std::string flagName(PropertyFlag flag)
{
    const FlagInfo* info = flagInfo(flag);
    return info ? std::string(info->name) : concat("Bit", std::to_string(std::to_underlying(flag)));
}

std::optional<PropertyFlag> flagNamed(Text name)
{
    constexpr Text prefix = "CPF_";
    if (equalsIgnoringCase(name.substr(0, prefix.size()), prefix))
        name.remove_prefix(prefix.size());
    for (const FlagInfo& info : kFlagTable) {
        if (equalsIgnoringCase(info.name, name))
            return info.flag;
    }
    return std::nullopt;
}

std::vector<PropertyFlag> flagsIn(PropertyFlags flags)
{
    std::vector<PropertyFlag> members;
    for (std::uint64_t bits = flags.bits(); bits != 0; bits &= bits - 1)
        members.push_back(static_cast<PropertyFlag>(std::countr_zero(bits)));
    return members;
}

std::string toHex(PropertyFlags flags)
{
    std::string text = "0x0000000000000000";
    std::size_t place = text.size();
    for (std::uint64_t bits = flags.bits(); bits != 0; bits >>= 4)
        text[--place] = "0123456789abcdef"[bits & 0xf];
    return text;
}

} // namespace propscope
