#include "core/rules/config/ConfigClass.h"

#include "core/model/IniIndex.h"
#include "core/model/MemberTable.h"
#include "core/model/stock/StockTypes.h"

namespace propscope {
namespace {

/// The UnrealHeaderTool of earlier releases was not read.
constexpr EngineVersion kFirstKnownToDropConfigNames{5, 1};

/// The UE 4 tables have no class specifiers, so those of the UE 5 class stand in. Null if there is none.
const Type* typeWithSpecifiers(const Type& type)
{
    return type.isBuiltIn() ? StockTypes::of(kNewestEngine).find(type.name()) : &type;
}

Text ownConfigName(const Overlay& overlay, const Type& type)
{
    Text name;
    const Type* described = typeWithSpecifiers(type);
    for (const Entry& specifier : described ? overlay.specifiers(*described) : std::vector<Entry>()) {
        if (equalsIgnoringCase(specifier.key, "Config"))
            name = specifier.value;
    }
    return name;
}

bool mayHaveConfigMember(const Overlay& overlay, const Type& type)
{
    const auto isConfig = [&overlay](const Property& member) {
        return overlay.flag(member, PropertyFlag::Config) != Presence::Absent;
    };
    for (const Type* owner = &type; owner; owner = owner->parent) {
        if (owner->parentMissing || (owner->parent && owner->decl->gaps.has(Gap::Members)) ||
            std::ranges::any_of(owner->properties, isConfig))
            return true;
    }
    return false;
}

} // namespace

ConfigName configNameOf(const Overlay& overlay, const Type& type)
{
    for (const Type* owner = &type; owner; owner = owner->parent) {
        const Text name = ownConfigName(overlay, *owner);
        if (!name.empty() && !equalsIgnoringCase(name, "Inherit"))
            return {Presence::Found, name, owner};
        const bool givesSpecifiers =
            owner->format() == Format::Header || owner->isBlueprint() ||
            (owner->isBuiltIn() && typeWithSpecifiers(*owner) && !owner->decl->gaps.has(Gap::Members));
        if (owner->parentMissing || (!givesSpecifiers && owner->parent))
            return {Presence::Unknown, {}, owner};
    }
    return {};
}

const Type* parentThatDropsConfigName(const Overlay& overlay, const Type& type)
{
    const Type* parent = type.parent;
    const bool drops = overlay.version() >= kFirstKnownToDropConfigNames && parent &&
                       ownConfigName(overlay, type).empty() && ownConfigName(overlay, *parent).empty() &&
                       !mayHaveConfigMember(overlay, *parent);
    return drops ? parent : nullptr;
}

const Type* classWithSpecifier(const Type& type, Text specifier)
{
    for (const Type* owner = &type; owner; owner = owner->parent) {
        if (const Type* described = typeWithSpecifiers(*owner);
            described && described->decl->markup.specifier(specifier))
            return owner;
    }
    return nullptr;
}

std::optional<SectionOverride> sectionOverrideOf(const Type& type)
{
    for (const Type* owner = &type; owner && owner->parent; owner = owner->parent) {
        if (const FunctionDecl* method = ownPlainMethod(*owner, "OverrideConfigSection"))
            return SectionOverride{owner, method};
        const FunctionDecl* perObject = ownPlainMethod(*owner, "OverridePerObjectConfigSection");
        if (perObject && classWithSpecifier(type, "PerObjectConfig"))
            return SectionOverride{owner, perObject};
    }
    return std::nullopt;
}

const Type& sectionClassOf(const Overlay& overlay, const Type& object, const Property& property)
{
    return overlay.flags(property).has(PropertyFlag::GlobalConfig) ? *property.owner : object;
}

std::string defaultIniPath(const Project& project, const Type& type, Text configName)
{
    const IniFile* best = nullptr;
    for (const IniFile& file : project.ini().files()) {
        const bool isDefault = file.layer == IniLayer::Default || file.layer == IniLayer::PluginDefault;
        if (isDefault && equalsIgnoringCase(file.configName, configName) &&
            (!best || type.file->path.starts_with(file.folder)))
            best = &file;
    }
    return best ? best->source->path : concat("Config/Default", configName, ".ini");
}

} // namespace propscope
