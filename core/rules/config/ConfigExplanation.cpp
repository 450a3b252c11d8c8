#include "core/link/ini/IniLinking.h"
#include "core/model/Defaults.h"
#include "core/model/EngineNames.h"
#include "core/rules/config/Config.h"
#include "core/rules/config/ConfigClass.h"
#include "core/rules/config/ConfigSaving.h"
#include "core/rules/config/IniSetting.h"
#include "core/rules/fixes/FixOffer.h"

#include <set>

namespace propscope {
namespace {

constexpr std::size_t kMostIniLinesShown = 12;

Phrase configHeadline(Verdict verdict)
{
    if (verdict == Verdict::Unknown)
        return Phrase("maybe-config", "It is not known whether %1 is loaded from an .ini file");
    return verdict == Verdict::Yes ? Phrase("config-loaded", "%1 is loaded from an .ini file")
                                   : Phrase("config-not-loaded", "%1 is not loaded from an .ini file");
}

void traceMention(const IniSetting::Mention& mention, const Trace& trace)
{
    const LinkedIniLine& line = mention.line;
    const auto say = [&](Outcome outcome, Phrase phrase, Text extra = {}) {
        trace.add(outcome, {phrase}, line.location(), iniLineText(*line.line), line.section->section->name, extra);
    };
    switch (mention.effect) {
    case LineEffect::Decides: return say(Outcome::Passed, Phrase("ini-line-decides", "%1 under [%2] counts."));
    case LineEffect::Replaced: return say(Outcome::Info, Phrase("ini-line-replaced", "%1 under [%2] is overridden."));
    case LineEffect::Conditional:
        return say(Outcome::Info, Phrase("ini-line-conditional", "%1 under [%2] counts only for %3."),
                   line.file().condition);
    case LineEffect::OneObject:
        return say(Outcome::Info, Phrase("ini-line-one-object", "%1 under [%2] counts only for the object %3."),
                   line.section->object);
    case LineEffect::WrongFile:
        return say(Outcome::Caution, Phrase("ini-line-wrong-file", "%1 stands in %3, which this class does not read."),
                   line.file().source->path);
    case LineEffect::WrongSection:
        return say(Outcome::Caution, Phrase("ini-line-wrong-section", "%1 stands under [%2], where it is not read."));
    case LineEffect::WrongKey:
        return say(Outcome::Caution, Phrase("ini-line-wrong-key", "%1 is not read: its key or sign does not fit."));
    }
}

/// A value of the right form, to be replaced.
Text sampleIniValue(const Property& property)
{
    const ValueType& value = property.type.value;
    const Text written = property.type.container == Container::None ? property.decl->defaultValue : Text();
    if (property.type.container == Container::Map || property.type.container == Container::Set ||
        value.kind == ValueKind::Struct)
        return "()";
    if (value.kind == ValueKind::Bool)
        return written == "true" ? "True" : "False";
    if (value.kind >= ValueKind::Int8 && value.kind <= ValueKind::Double) {
        const Text digits = written.substr(0, written.size() - (written.ends_with('f') ? 1 : 0));
        return !digits.empty() && digits.find_first_not_of("-.0123456789") == Text::npos ? digits : "0";
    }
    if (value.kind == ValueKind::Enum && value.target && !value.target->decl->enumerators.empty())
        return value.target->decl->enumerators.front();
    return value.kind == ValueKind::Object || value.kind == ValueKind::Class ? "None" : "\"\"";
}

std::string linesToPaste(Text heading, const Property& property, const IniSetting& setting)
{
    const Text key = iniKeyOf(property);
    std::string lines = concat("[", heading, "]");
    if (property.type.container == Container::Array)
        lines += concat("\n!", key, "=ClearArray");
    std::vector<Text> values = setting.values.empty() ? std::vector{sampleIniValue(property)} : setting.values;
    std::set<Text> added;
    for (std::size_t index = 0; index < values.size(); ++index) {
        const bool isStatic = !property.decl->arraySize.empty();
        const std::string indexed = isStatic ? concat(key, "[", std::to_string(index), "]") : std::string(key);
        const IniAction adding = added.insert(values[index]).second ? IniAction::AddUnique : IniAction::Add;
        const IniAction action = property.type.container == Container::Array ? adding : IniAction::Set;
        if (!isStatic || !values[index].empty())
            lines += concat("\n", iniLineText({.key = indexed, .value = values[index], .action = action}));
    }
    return lines;
}

class ConfigPlace {
public:
    ConfigPlace(const Overlay& overlay, const ConfigTarget& target, const Type& reader, Text configName)
        : m_overlay(overlay), m_target(target), m_property(*target.property), m_reader(reader),
          m_configName(configName), m_setting(iniSettingOf(overlay, *target.object, m_property, configName)),
          m_file(defaultIniPath(overlay.project(), reader, configName)), m_heading(headingOf(reader))
    {
    }

    void describe(Explanation& explanation) const
    {
        traceLines(Trace(explanation.steps));
        addDetails(explanation.details);
        explanation.sections.push_back(pasting());
        std::ranges::move(savingSections(m_overlay, m_reader, m_property, m_configName),
                          std::back_inserter(explanation.sections));
        addNotes(Trace(explanation.notes));
    }

private:
    static std::string headingOf(const Type& type)
    {
        return packageOf(type).empty()
                   ? concat(type.isBlueprint() ? "/Game/<Path>." : "/Script/<Module>.", engineName(type))
                   : objectPath(type);
    }

    void traceLines(const Trace& trace) const
    {
        const std::span<const IniSetting::Mention> mentions = m_setting.mentions;
        const std::size_t hidden = mentions.size() - std::min(mentions.size(), kMostIniLinesShown);
        if (hidden > 0)
            trace.info({Phrase("ini-more-lines", "%1 earlier lines name it too.")}, mentions.front().line.location(),
                       hidden);
        for (const IniSetting::Mention& mention : mentions.subspan(hidden))
            traceMention(mention, trace);
        if (m_setting.winner)
            return;
        const Project& project = m_overlay.project();
        if (project.ini().files().empty())
            trace.info({Phrase("ini-none-read", "No .ini file was read, so none is known to set it.")}, {});
        else if (project.info().iniCoverage != IniCoverage::Whole && !m_target.object->isFromProject())
            trace.info({Phrase("ini-not-in-report", "A saved report holds no settings of engine classes. Open the "
                                                    "project to see the value."),
                        Evidence::Unknown},
                       {});
        else
            trace.info({m_property.owner->isStock
                            ? Phrase("ini-unset", "No file of the project sets it, so the engine's own value stays.")
                            : Phrase("ini-unset", "No file of the project sets it, so its default stays.")},
                       {});
    }

    void addDetails(std::vector<Detail>& details) const
    {
        const LinkedIniLine* winner = m_setting.winner;
        const Location line = winner ? winner->location() : Location();
        details.push_back({Phrase("file", "File"), {winner ? winner->file().source->path : m_file}, line});
        details.push_back({Phrase("section", "Section"), {m_heading}});
        details.push_back({Phrase("key", "Key"), {std::string(iniKeyOf(m_property))}});
        Detail value{Phrase("value", "Value"), {}, line, isArrayInIni(m_property)};
        for (const Text whole : m_setting.values) {
            if (m_target.members.empty())
                value.values.emplace_back(whole);
            else if (auto part = iniMemberValue(whole, m_target.members))
                value.values.push_back(std::move(*part));
        }
        if (winner && (value.isList || !value.values.empty()))
            details.push_back(std::move(value));
    }

    Section pasting() const
    {
        Section section{Phrase("lines", "Lines to paste")};
        const Trace trace(section.steps);
        trace.info({Phrase("ini-paste", "To set it, put this in %1, and restart the editor:")}, {}, m_file);
        trace.attachCode(linesToPaste(m_heading, m_property, m_setting));
        if (classWithSpecifier(m_reader, "PerObjectConfig")) {
            trace.info({Phrase("ini-paste-per-object", "With PerObjectConfig, each object reads a section with its "
                                                       "own name:")},
                       {});
            trace.attachCode(linesToPaste(concat("ObjectName ", engineName(*m_target.object)), m_property, m_setting));
        }
        return section;
    }

    void addNotes(const Trace& notes) const
    {
        if (iniKeyOf(m_property) != m_property.reflectedName())
            notes.info({Phrase("ini-console-variable",
                               "Its ConsoleVariable metadata makes %1 the key in the editor. A packaged game has no "
                               "metadata, and reads only the console variable from that line.")},
                       m_property.location(), iniKeyOf(m_property));
        const StoredDefault stored = storedDefault(*m_target.object, m_property.reflectedName());
        const bool isReadAfterLoading = m_setting.winner && m_setting.winner->section->type->isBlueprint();
        if (stored.value && !isReadAfterLoading && stored.setIn != m_property.owner)
            notes.caution({Phrase("ini-hidden-by-blueprint", "%1 stores %2, which can hide the .ini file's value."),
                           Evidence::Inferred},
                          stored.setIn->location(), stored.setIn->name(), stored.value->toString());
    }

    const Overlay& m_overlay;
    const ConfigTarget& m_target;
    const Property& m_property;
    /// The class of the section.
    const Type& m_reader;
    Text m_configName;
    IniSetting m_setting;
    std::string m_file;
    std::string m_heading;
};

void traceUnreadLines(const Overlay& overlay, const ConfigTarget& target, const Trace& notes)
{
    for (const LinkedIniLine& line : overlay.project().ini().linesOf(*target.property)) {
        if (target.object->ancestorNamed(line.section->type->name()))
            return notes.caution({Phrase("ini-line-unread", "%1 has %2, which is not loaded into it.")},
                                 line.location(), line.file().source->path, iniLineText(*line.line));
    }
}

void offerConfigFixes(const Overlay& overlay, const Subject& subject, const ConfigTarget& target,
                      std::vector<Fix>& fixes)
{
    const Property& property = *target.property;
    std::vector<Edit> edits;
    if (!overlay.flags(property).has(PropertyFlag::Config))
        edits.push_back({Edit::Kind::AddSpecifier, "Config", &property});
    const Type& declaring = *property.owner;
    const Text name = configNameOf(overlay, declaring).name;
    if ((name.empty() || parentThatDropsConfigName(overlay, declaring)) && declaring.format() == Format::Header)
        edits.push_back(
            {Edit::Kind::AddTypeSpecifier, "Config", nullptr, &declaring, std::string(name.empty() ? "Game" : name)});
    for (const Property* member : target.members) {
        if (!overlay.isReflected(*member))
            edits.push_back({Edit::Kind::Reflect, {}, member});
    }
    offerFix(overlay, subject, {Question::Config, Verdict::Yes, Phrase("fix", "To load it from an .ini file, %1.")},
             std::move(edits), fixes);
}

} // namespace

Explanation explainConfig(const Overlay& overlay, const Subject& subject)
{
    Explanation explanation;
    explanation.verdict = judgeConfig(overlay, subject, Trace(explanation.steps));
    explanation.headline = {configHeadline(explanation.verdict), subject.pathName()};
    const ConfigTarget target = configTargetOf(subject);
    if (explanation.verdict != Verdict::Yes)
        offerConfigFixes(overlay, subject, target, explanation.fixes);
    if (explanation.verdict == Verdict::No)
        traceUnreadLines(overlay, target, Trace(explanation.notes));
    const Type& reader = sectionClassOf(overlay, *target.object, *target.property);
    if (const ConfigName name = configNameOf(overlay, reader);
        explanation.verdict == Verdict::Yes && name.presence == Presence::Found)
        ConfigPlace(overlay, target, reader, name.name).describe(explanation);
    return explanation;
}

} // namespace propscope
