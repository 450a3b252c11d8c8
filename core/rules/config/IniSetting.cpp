#include "core/rules/config/IniSetting.h"

#include "core/link/ini/IniLinking.h"
#include "core/model/IniValue.h"
#include "core/rules/config/ConfigClass.h"

#include <charconv>
#include <map>
#include <set>
#include <utility>

namespace propscope {
namespace {

constexpr EngineVersion kFirstWithEmptyingSign{5, 6};
constexpr std::size_t kLargestIniIndex = 4095;

/// The values that one key of one section has after each line.
class KeyValues {
public:
    void take(const IniLine& line)
    {
        switch (line.action) {
        case IniAction::Set:
            if (!m_values.empty())
                drop(std::prev(m_values.end())->first);
            return add(line.value);
        case IniAction::AddUnique: return addUnique(line.value);
        case IniAction::Add: return add(line.value);
        case IniAction::Remove:
            if (const auto position = positionLike(line.value); position && m_values[*position] == line.value)
                drop(*position);
            return;
        case IniAction::Forget:
        case IniAction::Empty:
            m_values.clear();
            m_positions.clear();
            m_isEmptied = line.action == IniAction::Empty;
            return;
        case IniAction::IdentifyBy: m_identifyingMember = line.value; return;
        case IniAction::None: return;
        }
    }

    bool overridesConstructor() const { return m_isEmptied || !m_values.empty(); }

    std::vector<Text> values() const
    {
        std::vector<Text> all;
        all.reserve(m_values.size());
        for (const auto& [position, value] : m_values)
            all.push_back(value);
        return all;
    }

private:
    Text identityOf(Text value) const
    {
        const auto items = m_identifyingMember.empty() ? std::nullopt : iniListItems(value);
        return items ? iniField(*items, m_identifyingMember).value_or(value) : value;
    }

    std::optional<std::size_t> positionLike(Text value) const
    {
        const Text identity = identityOf(value);
        const auto found = m_positions.lower_bound({identity, 0});
        return found != m_positions.end() && found->first == identity ? std::optional(found->second) : std::nullopt;
    }

    void add(Text value)
    {
        m_values.emplace(m_added, value);
        m_positions.emplace(identityOf(value), m_added++);
    }

    void addUnique(Text value)
    {
        if (const auto position = positionLike(value))
            m_values[*position] = value;
        else
            add(value);
    }

    void drop(std::size_t position)
    {
        m_positions.erase({identityOf(m_values[position]), position});
        m_values.erase(position);
    }

    Text m_identifyingMember;
    bool m_isEmptied = false;
    std::size_t m_added = 0;
    /// By the order of adding.
    std::map<std::size_t, Text> m_values;
    std::set<std::pair<Text, std::size_t>> m_positions;
};

/// `2` of `Slots[2]`.
std::optional<std::size_t> indexOfKey(const IniLine& line)
{
    Text digits = line.key;
    takeUntil(digits, '[');
    std::size_t index = 0;
    const bool isNumber = std::from_chars(digits.data(), digits.data() + digits.size(), index).ec == std::errc();
    return isNumber && index <= kLargestIniIndex ? std::optional(index) : std::nullopt;
}

bool keyFits(const IniLine& line, const Property& property, EngineVersion version)
{
    if (!equalsIgnoringCase(line.name(), iniKeyOf(property)) ||
        (line.action == IniAction::Empty && version < kFirstWithEmptyingSign))
        return false;
    return line.key.contains('[') ? isArrayInIni(property) && indexOfKey(line) : property.decl->arraySize.empty();
}

class SettingReader {
public:
    SettingReader(const Overlay& overlay, const Type& object, const Property& property, Text configName)
        : m_overlay(overlay), m_property(property), m_configName(configName),
          m_isGlobal(overlay.flags(property).has(PropertyFlag::GlobalConfig))
    {
        for (const Type* type = &object; type; type = type->parent)
            m_classes.insert(m_classes.begin(), type);
    }

    IniSetting read()
    {
        const std::span<const LinkedIniLine> lines = m_overlay.project().ini().linesOf(m_property);
        for (const Type* type : m_classes) {
            Keys keys;
            for (const LinkedIniLine& line : lines) {
                if (line.section->type == type)
                    take(line, keys);
            }
            load(keys);
        }
        for (const auto& [index, mentions] : m_deciding) {
            for (const Taken& taken : mentions) {
                m_setting.mentions[taken.mention].effect = LineEffect::Decides;
                m_setting.winner = taken.line;
            }
        }
        return std::move(m_setting);
    }

private:
    struct Taken {
        const LinkedIniLine* line;
        std::size_t mention;
    };
    struct Key {
        KeyValues values;
        std::vector<Taken> lines;
    };
    /// The key without an index comes first.
    using Keys = std::map<std::optional<std::size_t>, Key>;

    LineEffect effectOf(const LinkedIniLine& line) const
    {
        if (line.section->isMisnamed || (m_isGlobal && line.section->type != m_property.owner))
            return LineEffect::WrongSection;
        if (line.file().layer == IniLayer::Unloaded || !equalsIgnoringCase(line.file().configName, m_configName))
            return LineEffect::WrongFile;
        if (!keyFits(*line.line, m_property, m_overlay.version()))
            return LineEffect::WrongKey;
        if (!line.section->object.empty())
            return classWithSpecifier(*line.section->type, "PerObjectConfig") ? LineEffect::OneObject
                                                                              : LineEffect::WrongSection;
        return line.file().condition.empty() ? LineEffect::Replaced : LineEffect::Conditional;
    }

    void take(const LinkedIniLine& line, Keys& keys)
    {
        m_setting.mentions.push_back({line, effectOf(line)});
        if (m_setting.mentions.back().effect != LineEffect::Replaced)
            return;
        Key& key = keys[indexOfKey(*line.line)];
        key.values.take(*line.line);
        const bool isWholeArray = m_property.type.container == Container::Array && !indexOfKey(*line.line);
        if (!isWholeArray || line->action == IniAction::Forget || line->action == IniAction::Empty)
            key.lines.clear();
        key.lines.push_back({&line, m_setting.mentions.size() - 1});
    }

    /// Does what loading one section does to the object.
    void load(Keys& keys)
    {
        for (auto& [index, key] : keys) {
            std::vector<Text> values = key.values.values();
            if (!key.values.overridesConstructor() || (values.empty() && (index || !isArrayInIni(m_property))))
                continue;
            if (!index) {
                m_setting.values = isArrayInIni(m_property) ? std::move(values) : std::vector{values.back()};
                m_deciding = {{index, std::move(key.lines)}};
                return;
            }
            m_setting.values.resize(std::max(m_setting.values.size(), *index + 1));
            m_setting.values[*index] = values.back();
            m_deciding[index] = std::move(key.lines);
        }
    }

    const Overlay& m_overlay;
    const Property& m_property;
    Text m_configName;
    bool m_isGlobal;
    /// The root first.
    std::vector<const Type*> m_classes;
    IniSetting m_setting;
    std::map<std::optional<std::size_t>, std::vector<Taken>> m_deciding;
};

} // namespace

IniSetting iniSettingOf(const Overlay& overlay, const Type& object, const Property& property, Text configName)
{
    if (overlay.project().ini().linesOf(property).empty())
        return {};
    return SettingReader(overlay, object, property, configName).read();
}

bool isArrayInIni(const Property& property)
{
    return property.type.container == Container::Array || !property.decl->arraySize.empty();
}

std::string iniLineText(const IniLine& line)
{
    static constexpr Text signs[] = {"", "+", ".", "-", "!", "^", "@", ""};
    const bool needsQuotes = !line.value.contains('"') && (line.value.contains("//") || line.value.contains('{'));
    const Text quote = needsQuotes ? "\"" : "";
    return concat(signs[std::to_underlying(line.action)], line.key, "=", quote, line.value, quote);
}

std::optional<std::string> iniMemberValue(Text value, std::span<const Property* const> members)
{
    for (const Property* member : members) {
        const auto items = iniListItems(value);
        const auto field = items ? iniField(*items, member->reflectedName()) : std::nullopt;
        if (!field)
            return std::nullopt;
        value = *field;
    }
    return unquotedIniValue(value);
}

} // namespace propscope
