#include "core/link/ini/RedirectLine.h"

#include "core/model/IniValue.h"

#include <map>
#include <set>
#include <tuple>
#include <utility>

namespace propscope {
namespace {

constexpr Text kCoreSection = "CoreRedirects";
constexpr Text kLegacySection = "/Script/Engine.Engine";

struct RedirectForm {
    Text key;
    RedirectKind kind;
    Text oldField = "OldName";
    Text newField = "NewName";
    /// The field that names the class, enum or node of an old name.
    Text outerField;
};

/// In the order of RedirectKind.
constexpr RedirectForm kCoreForms[] = {
    {"ObjectRedirects", RedirectKind::Object},     {"ClassRedirects", RedirectKind::Class},
    {"StructRedirects", RedirectKind::Struct},     {"EnumRedirects", RedirectKind::Enum},
    {"FunctionRedirects", RedirectKind::Function}, {"PropertyRedirects", RedirectKind::Property},
    {"PackageRedirects", RedirectKind::Package}};

constexpr RedirectForm kLegacyForms[] = {
    {"ActiveClassRedirects", RedirectKind::Class, "OldClassName", "NewClassName"},
    {"ActiveStructRedirects", RedirectKind::Struct, "OldStructName", "NewStructName"},
    {"ActiveGameNameRedirects", RedirectKind::Package, "OldGameName", "NewGameName"},
    {"ActivePluginRedirects", RedirectKind::Package, "OldPluginName", "NewPluginName"},
    {"TaggedPropertyRedirects", RedirectKind::Property, "OldPropertyName", "NewPropertyName", "ClassName"},
    {"EnumRedirects", RedirectKind::Enum, "OldEnumEntry", "NewEnumEntry", "EnumName"},
    {"K2FieldRedirects", RedirectKind::Function, "OldFieldName", "NewFieldName"},
    {"K2ParamRedirects", RedirectKind::Property, "OldParamName", "NewParamName", "NodeName"}};

/// Newer engines know these too. They concern no type or member.
constexpr Text kOtherCoreKeys[] = {"AssetRedirects", "KnownMissing"};

/// `PropertyRedirects` also of `+PropertyRedirects(OldName="A")`, where the `=` was forgotten.
Text leadingWord(const IniLine& line)
{
    const Text key = line.key.substr(line.action == IniAction::None && line.key.starts_with('+') ? 1 : 0);
    return key.substr(0, static_cast<std::size_t>(std::ranges::find_if_not(key, isNameCharacter) - key.begin()));
}

const RedirectForm* formNamed(std::span<const RedirectForm> forms, Text key)
{
    const auto found =
        std::ranges::find_if(forms, [key](const RedirectForm& form) { return equalsIgnoringCase(form.key, key); });
    return found == forms.end() ? nullptr : &*found;
}

bool standsIn(const LinkedIniLine& line, Text section)
{
    return equalsIgnoringCase(line.section->section->name, section);
}

class RedirectFields {
public:
    explicit RedirectFields(std::vector<Text> items) : m_items(std::move(items)) {}

    std::string operator[](Text name) const
    {
        return name.empty() ? std::string() : std::string(trimmed(unquotedIniValue(written(name))));
    }
    Text written(Text name) const { return iniField(m_items, name).value_or(Text()); }
    bool isOn(Text name) const { return isSwitchedOn((*this)[name]); }

private:
    std::vector<Text> m_items;
};

std::vector<Redirect::ValueChange> valueChangesOf(Text list)
{
    std::vector<Redirect::ValueChange> changes;
    for (const Text pair : iniListItems(list).value_or(std::vector<Text>())) {
        if (const auto values = iniListItems(pair); values && values->size() == 2)
            changes.push_back({unquotedIniValue(values->front()), unquotedIniValue(values->back())});
    }
    return changes;
}

/// Takes the `...` off a wildcard, and tells which match it asks for.
Redirect::Match takeWildcards(std::string& name)
{
    constexpr Text dots = "...";
    const bool openEnd = name.ends_with(dots);
    name.resize(name.size() - (openEnd ? dots.size() : 0));
    const bool openStart = name.starts_with(dots);
    name.erase(0, openStart ? dots.size() : 0);
    if (openStart)
        return openEnd ? Redirect::Match::Substring : Redirect::Match::Suffix;
    return openEnd ? Redirect::Match::Prefix : Redirect::Match::Whole;
}

Redirect redirectOf(const RedirectForm& form, const RedirectFields& fields)
{
    Redirect redirect{.kind = form.kind,
                      .valueChanges = valueChangesOf(fields.written("ValueChanges")),
                      .instanceOnly = fields.isOn("InstanceOnly"),
                      .removed = fields.isOn("Removed")};
    std::string oldName = fields[form.oldField];
    std::string newName = fields[form.newField];
    const std::string outer = fields[form.outerField];
    if (fields.isOn("MatchWildcard")) {
        redirect.match = takeWildcards(oldName);
        takeWildcards(newName);
    } else if (fields.isOn("MatchSubstring")) {
        redirect.match = Redirect::Match::Substring;
    }
    if (form.key == "ActivePluginRedirects") {
        redirect.match = Redirect::Match::Prefix;
        oldName = concat("/", oldName, "/");
        newName = concat("/", newName, "/");
    }
    if (form.kind == RedirectKind::Package) {
        redirect.oldName.package = oldName;
        redirect.newName.package = newName;
    } else if (form.kind == RedirectKind::Enum && !outer.empty()) {
        redirect.oldName = ObjectName::parse(outer);
        redirect.valueChanges.push_back({oldName, newName});
    } else {
        redirect.oldName = ObjectName::parse(outer.empty() ? oldName : concat(outer, ".", oldName));
        redirect.newName = ObjectName::parse(newName);
    }
    if (const std::string subobject = fields["OldSubobjName"]; !subobject.empty())
        redirect.valueChanges.push_back({subobject, fields["NewSubobjName"]});
    return redirect;
}

Message unknownRedirectKey(Text key)
{
    if (formNamed(kLegacyForms, key))
        return {Phrase("redirect-legacy-key", "%1 is read only under [%2]."), key, kLegacySection};
    std::vector<Text> keys;
    for (const RedirectForm& form : kCoreForms)
        keys.push_back(form.key);
    if (const std::vector<Text> near = nearMisses(key, keys, 1); !near.empty())
        return {Phrase("redirect-unknown-key", "%1 is no kind of redirect. Write %2."), key, near.front()};
    return {Phrase("redirect-unknown-key", "%1 is no kind of redirect. The kinds are %2."), key, joined(keys, ", ")};
}

} // namespace

bool hasRedirectKey(const IniLine& line)
{
    return formNamed(kCoreForms, leadingWord(line)) || formNamed(kLegacyForms, leadingWord(line));
}

bool isRedirectLine(const LinkedIniLine& line)
{
    const Text word = leadingWord(*line.line);
    if (standsIn(line, kCoreSection))
        return !word.empty() && (lowered(word).contains("redirect") || lowered(line->value).contains("oldname")) &&
               std::ranges::none_of(kOtherCoreKeys, [word](Text key) { return equalsIgnoringCase(key, word); });
    return standsIn(line, kLegacySection) && formNamed(kLegacyForms, word);
}

std::expected<std::vector<Redirect>, Message> readRedirectLine(const LinkedIniLine& line)
{
    const Text key = leadingWord(*line.line);
    const RedirectForm* form = standsIn(line, kCoreSection) ? formNamed(kCoreForms, key) : formNamed(kLegacyForms, key);
    if (!form)
        return std::unexpected(unknownRedirectKey(key));
    if (line->action == IniAction::None || key != line->key)
        return std::unexpected(Message(Phrase("redirect-without-equals", "The = after %1 is missing."), key));
    auto items = iniListItems(line->value);
    if (!items)
        return std::unexpected(Message(
            Phrase("redirect-unbalanced", "Its value must stand in parentheses, with every quote and ( closed.")));
    const RedirectFields fields(std::move(*items));
    const auto lacking = [](Text field) {
        return std::unexpected(Message(Phrase("redirect-without-field", "It has no %1."), field));
    };
    for (const Text field : {form->oldField, form->outerField}) {
        if (!field.empty() && fields[field].empty())
            return lacking(field);
    }
    Redirect redirect = redirectOf(*form, fields);
    redirect.location = line.location();
    if (redirect.oldName.name.empty() && redirect.oldName.package.empty())
        return lacking(form->oldField);
    if (fields[form->newField].empty() && redirect.valueChanges.empty() && !redirect.removed &&
        fields["OverrideClassName"].empty())
        return lacking(form->newField);
    std::vector<Redirect> redirects{redirect};
    if (form->key == "K2FieldRedirects") {
        redirect.kind = RedirectKind::Property;
        redirects.push_back(std::move(redirect));
    }
    return redirects;
}

std::vector<LinkedIniLine> redirectLinesInForce(std::span<const LinkedIniLine> lines)
{
    // Going backwards, a line can be judged by what has been seen of its key.
    struct Later {
        bool forgets = false;
        bool sets = false;
        std::set<Text> removed;
    };
    std::map<std::tuple<Text, std::string, std::string>, Later> keys;
    std::vector<LinkedIniLine> inForce;
    for (std::size_t index = lines.size(); index-- > 0;) {
        const LinkedIniLine& line = lines[index];
        if (line.file().layer == IniLayer::Unloaded || !isRedirectLine(line))
            continue;
        Later& later = keys[{line.file().folder, lowered(line.file().configName),
                             lowered(concat(line.section->section->name, "]", line->key))}];
        const bool replaced = line->action == IniAction::Set && std::exchange(later.sets, true);
        if (line->action == IniAction::Remove)
            later.removed.insert(line->value);
        else if (line->action == IniAction::Forget || line->action == IniAction::Empty)
            later.forgets |= line.file().isAlwaysLoaded();
        else if (!replaced && !later.forgets && !later.removed.contains(line->value))
            inForce.push_back(line);
    }
    std::ranges::reverse(inForce);
    return inForce;
}

std::string redirectLineText(RedirectKind kind, const ObjectName& oldName, const ObjectName& newName)
{
    return concat("+", kCoreForms[std::to_underlying(kind)].key, "=(OldName=\"", oldName.toString(), "\",NewName=\"",
                  newName.toString(), "\")");
}

} // namespace propscope
