#include "core/checks/Registry.h"
#include "core/model/EngineNames.h"

namespace propscope::checks {
namespace {

constexpr EngineVersion kFirstWithTypePaths{5, 1};
constexpr EngineVersion kFirstWithObjectMustImplement{5, 6};
constexpr Text kScriptRoot = "/Script/";

bool isKey(const Entry& entry, std::initializer_list<Text> keys)
{
    return std::ranges::any_of(keys, [&entry](Text key) { return equalsIgnoringCase(entry.key, key); });
}

bool namesFunction(const Entry& entry)
{
    return isKey(entry, {"HasNativeMake", "HasNativeBreak"});
}

/// Views into the entry's value.
std::vector<Text> typeNamesIn(const Entry& entry, EngineVersion version)
{
    if (namesFunction(entry) ||
        isKey(entry, {"AllowedClasses", "DisallowedClasses", "MetaClass", "MetaStruct", "MustImplement", "BaseClass",
                      "BaseStruct", "RowType", "BitmaskEnum", "ComponentClass", "ActorClassToPoll"}) ||
        (version >= kFirstWithObjectMustImplement && isKey(entry, {"ObjectMustImplement"})))
        return listItems(entry.value);
    std::vector<Text> names;
    for (Text tags = isKey(entry, {"RequiredAssetDataTags"}) ? entry.value : Text(); !tags.empty();) {
        Text tag = takeUntil(tags, ',');
        if (equalsIgnoringCase(trimmed(takeUntil(tag, '=')), "RowStructure") && !trimmed(tag).empty())
            names.push_back(trimmed(tag));
    }
    return names;
}

/// The one type that the last word of the name can mean, with or without its prefix.
const Type* typeMeantBy(Text written, const Type& from, const Project& project)
{
    const Text name = written.substr(written.find_last_of("./:") + 1);
    const Type* meant = nullptr;
    for (const Text prefix : {"U", "A", "F", ""}) {
        const Type* type = prefix.empty() && meant ? nullptr : project.findType(concat(prefix, name), from.file);
        if (type && meant)
            return nullptr;
        meant = type ? type : meant;
    }
    return meant && !meant->isBlueprint() ? meant : nullptr;
}

/// A path that can be seen to lead nowhere. One into a module that was not opened may be right.
bool isMalformed(Text path, const Type* meant)
{
    if (path.contains('\''))
        return false;
    if (!path.starts_with('/') || !path.contains('.'))
        return true;
    if (!path.starts_with(kScriptRoot))
        return meant && (path.starts_with("/Scripts/") || path.find('/', 1) == Text::npos);
    Text name = path.substr(kScriptRoot.size());
    const Text module = takeUntil(name, '.');
    const bool keepsPrefix = meant && name == meant->name() && name != engineName(*meant);
    return module.contains('/') || name.empty() || (keepsPrefix && equalsIgnoringCase(module, meant->module()));
}

/// The value with the path of each type in place of its wrong name. Empty unless all of them are known.
std::string mendedValue(Text value, std::span<const std::pair<Text, const Type*>> wrongNames)
{
    std::string mended;
    std::size_t copied = 0;
    for (const auto& [written, meant] : wrongNames) {
        if (!meant || !objectPath(*meant).starts_with(kScriptRoot))
            return {};
        const auto at = static_cast<std::size_t>(written.data() - value.data());
        mended += concat(value.substr(copied, at - copied), objectPath(*meant));
        copied = at + written.size();
    }
    return mended.append(value.substr(copied));
}

Message describeWrongName(const Entry& entry, Text written, const Type* meant)
{
    const std::string path = meant && objectPath(*meant).starts_with(kScriptRoot) ? objectPath(*meant)
                             : namesFunction(entry)                               ? "/Script/Module.Class.Function"
                                                                                  : "/Script/Module.Type";
    if (written.contains('/'))
        return {Phrase("short-type-name",
                       "%1 holds \"%2\", which is not the path of a type, so the editor finds nothing "
                       "there. Write \"%3\"."),
                entry.key, written, path};
    return {Phrase("short-type-name", "%1 holds the short name \"%2\". Since UE 5.1 the editor wants a path, and warns "
                                      "of this one when it starts. Write \"%3\"."),
            entry.key, written, path};
}

/// `report` takes a message and gives its Finding. Only a property's metadata gets a fix.
void inspectMetadata(const Markup& markup, const Type& type, const Property* property, Inspection& inspection,
                     auto report)
{
    for (const Entry& entry : markup.metadata) {
        std::vector<std::pair<Text, const Type*>> wrongNames;
        for (const Text name : typeNamesIn(entry, inspection.version())) {
            const Type* meant = namesFunction(entry) ? nullptr : typeMeantBy(name, type, inspection.project());
            if (!name.contains('/') || isMalformed(name, meant))
                wrongNames.emplace_back(name, meant);
        }
        if (wrongNames.empty())
            continue;
        const Finding finding = report(describeWrongName(entry, wrongNames.front().first, wrongNames.front().second));
        if (const std::string value = mendedValue(entry.value, wrongNames); property && !value.empty())
            finding.fix({Phrase("fix", "Set %1 to \"%2\"."), entry.key, value},
                        {{Edit::Kind::AddMetadata, std::string(entry.key), property, nullptr, value}});
    }
}

void findShortTypeName(const Type& type, Inspection& inspection)
{
    if (inspection.version() < kFirstWithTypePaths)
        return;
    inspectMetadata(type.decl->markup, type, nullptr, inspection,
                    [&](Message message) { return inspection.report(type, std::move(message)); });
    for (const Property& property : type.properties)
        inspectMetadata(property.decl->markup, type, &property, inspection,
                        [&](Message message) { return inspection.report(property, std::move(message)); });
}

} // namespace

Check shortTypeName()
{
    return {Phrase("short-type-name", "A short or malformed type name in metadata"), Severity::Warning,
            findShortTypeName, Reach::Headers};
}

} // namespace propscope::checks
