#include "core/readers/package/Tags.h"
#include "core/readers/package/Texts.h"
#include "core/readers/package/blueprint/Assets.h"
#include "core/readers/package/blueprint/CompiledStruct.h"

namespace propscope::asset {
namespace {

/// `Health_2_<32 hex digits>` gives `Health`.
Text withoutGuidSuffix(Text name)
{
    constexpr std::size_t guidLength = 33;
    if (name.size() <= guidLength || name[name.size() - guidLength] != '_')
        return name;
    const Text numbered = name.substr(0, name.size() - guidLength);
    return numbered.substr(0, numbered.rfind('_'));
}

/// What the struct editor keeps about each member, by the member's internal name.
std::map<std::string, Tags> readMemberDescriptions(const Package& package)
{
    std::map<std::string, Tags> descriptions;
    for (const Export* editorData : package.exportsOfClass("UserDefinedStructEditorData")) {
        for (const Tags& description : readObject(package, *editorData).tags.structs("VariablesDescriptions"))
            descriptions.emplace(lowered(description.name("VarName")), description);
    }
    return descriptions;
}

void describeMember(Variable& member, const Tags& description)
{
    if (std::string friendlyName = description.string("FriendlyName"); !friendlyName.empty())
        member.name = std::move(friendlyName);
    member.defaultValue = description.string("DefaultValue");
    std::string toolTip = description.string("ToolTip");
    if (!toolTip.empty() && valueIn(member.metadata, "ToolTip").empty())
        member.metadata.push_back({"ToolTip", std::move(toolTip)});
}

/// By the enumerator's internal name, such as NewEnumerator0. Old packages have them as metadata.
std::map<std::string, std::string> readDisplayNames(const Package& package, const Tags& tags, const Metadata& metadata)
{
    std::map<std::string, std::string> names;
    if (const Tag* map = tags.find("DisplayNameMap")) {
        Cursor in = map->value.tentative();
        in.skip(in.count(kNameSize) * kNameSize);
        for (std::int32_t left = in.count(kNameSize); left > 0 && in.ok(); --left) {
            std::string key = package.readName(in).toString();
            names.emplace(std::move(key), readText(package, in));
        }
    }
    for (const MetadataEntry& entry : metadata) {
        Text rest = entry.key;
        if (const Text enumerator = takeUntil(rest, '.'); rest == "DisplayName")
            names.emplace(enumerator, entry.value);
    }
    return names;
}

} // namespace

TypeDecl readUserStruct(const Package& package, const Export& type, Pool& pool)
{
    const MetadataTable metadata(package);
    const Metadata own = metadata.of(type);
    TypeDecl decl{.name = pool.keep(type.name.toString()),
                  .comment = pool.keep(valueIn(own, "ToolTip")),
                  .markup = toMarkup(own, pool),
                  .kind = TypeKind::Struct};

    std::map<std::string, Tags> descriptions = readMemberDescriptions(package);
    std::vector<PropertyDecl> members;
    std::vector<MemberGuid> guids;
    for (Variable& member : readCompiledStruct(package, metadata, type).variables) {
        const auto description = descriptions.extract(lowered(member.name));
        member.guid = Guid::parse(Text(member.name).substr(member.name.rfind('_') + 1));
        member.name = std::string(withoutGuidSuffix(member.name));
        if (description)
            describeMember(member, description.mapped());
        if (member.flags.hasAny({PropertyFlag::InstancedReference, PropertyFlag::ContainsInstancedReference}))
            decl.traits |= TypeTrait::ContainsInstancedReference;
        members.push_back(toDeclaration(member, pool));
        guids.push_back({members.back().name, member.guid});
    }
    decl.guids = pool.keep(guids);
    decl.properties = pool.keep(members);
    return decl;
}

TypeDecl readUserEnum(const Package& package, const Export& type, Pool& pool)
{
    auto [tags, in] = readObject(package, type);
    auto displayNames = readDisplayNames(package, tags, MetadataTable(package).of(type));
    if (!package.versions().has(kChildrenArray))
        in.skip(kWordSize);

    const std::int64_t valueSize = package.versions().has(kWideEnumValues) ? 8 : 1;
    std::vector<Text> enumerators;
    std::vector<Text> storedNames;
    // The last is the _MAX that the engine adds.
    for (std::int32_t left = in.count(kNameSize); left > 1 && in.ok(); --left) {
        const std::string qualified = package.readName(in).toString();
        in.skip(valueSize);
        const std::string name = qualified.substr(qualified.rfind(':') + 1);
        storedNames.push_back(pool.keep(name));
        const auto shown = displayNames.extract(name);
        enumerators.push_back(pool.keep(shown && !shown.mapped().empty() ? shown.mapped() : name));
    }
    return {.name = pool.keep(type.name.toString()),
            .parent = "uint8",
            .comment = pool.keep(tags.text("EnumDescription")),
            .enumerators = pool.keep(enumerators),
            .storedEnumerators = pool.keep(storedNames),
            .kind = TypeKind::Enum,
            .traits = TypeTrait::OldStyleEnum};
}

} // namespace propscope::asset
