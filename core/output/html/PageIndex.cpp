#include "core/output/html/PageIndex.h"

#include "core/checks/Checks.h"
#include "core/rules/Rules.h"
#include "core/rules/config/Secrets.h"
#include "core/uses/UseIndex.h"
#include "core/uses/values/DefaultValue.h"

namespace propscope::report {
namespace {

void writeQuestion(JsonWriter& json, const QuestionInfo& info)
{
    json.beginObject()
        .field("path", questionPath(info.question))
        .field("group", groupOf(info.question).title.english());
    json.field("label", info.label.english()).field("description", info.description.english());
    json.field("yes", info.yes.english()).field("no", info.no.english()).field("noIsOrdinary", info.noIsOrdinary);
    json.key("words").beginArray();
    for (const Text word : info.searchWords) {
        if (!word.empty())
            json.value(word);
    }
    json.endArray().key("sets").beginArray();
    for (std::uint8_t set = 0; set < std::to_underlying(ColumnSet::Flags); ++set) {
        if (info.columnSets.has(ColumnSet{set}))
            json.value(columnSetTitle(ColumnSet{set}).english());
    }
    json.endArray().endObject();
}

} // namespace

RowTexts rowTextsOf(const Contents& contents, const PageRow& row, Explaining explaining)
{
    const UseIndex* uses = contents.options.uses.get();
    const Property& property = row.subject.leaf();
    const Candidate candidate{*row.subject.object, property, row.verdicts,
                              partlyAnswered(Overlay(contents.project), row.subject, row.verdicts), uses};
    RowTexts texts{.useCount = uses ? uses->of(row.subject).size() : 0};
    if (isSetToSecret(contents.project, row.subject)) {
        texts.defaultValue = kWithheldValue;
    } else if (explaining == Explaining::InFull) {
        const DefaultValue value = defaultValueOf(contents.project, row.subject);
        if (value.winner().saysAnything())
            texts.defaultValue = value.winner().shownText().english() + (value.doubt.empty() ? "" : " ?");
    }
    for (const QuestionInfo& info : allQuestions())
        texts.profile +=
            Text(candidate.partly.has(info.question) ? "NYU" : "nyu")[std::to_underlying(row.verdicts[info.question])];
    texts.profile += ' ';
    for (const SearchState& state : searchStates())
        texts.profile += state.holdsFor(candidate) ? '1' : '0';
    texts.profile += concat(" ", toHex(property.flags), isBoolean(property) ? " bool" : "");

    const Markup& markup = property.decl->markup;
    for (const auto entries : {markup.specifiers, markup.metadata}) {
        for (const Entry& entry : entries) {
            const std::size_t start = texts.entries.size();
            texts.entries.append(entry.key).append(entry.value.empty() ? "" : "=").append(entry.value);
            std::ranges::replace(std::span(texts.entries).subspan(start), '\n', ' ');
            texts.entries += '\n';
        }
    }
    return texts;
}

PageIndex::PageIndex(const Contents& contents)
{
    if (contents.isPartial()) {
        for (const Row& row : contents.rows)
            numberOf(row.object);
        for (const NamedMatch& match : contents.named)
            numberOf(match.type);
    } else {
        for (const Type& type : contents.project.projectTypes())
            numberOf(&type);
    }
    m_listedTypeCount = m_types.size();
}

void PageIndex::writeRow(JsonWriter& json, const PageRow& row, const RowTexts& texts)
{
    const Subject& subject = row.subject;
    const Property& property = subject.leaf();
    // A view may list a member by itself, and then its path is shown.
    const std::string path = row.holder || subject.path.size() == 1 ? "" : subject.pathName();
    const std::size_t rising[] = {m_tables.text(property.name()), numberOf(subject.object), property.decl->line.number};
    const std::size_t numbers[] = {m_tables.text(property.typeName),
                                   m_tables.text(texts.profile),
                                   m_tables.text(texts.entries),
                                   numberOf(structOf(property)),
                                   m_tables.text(texts.defaultValue),
                                   texts.useCount,
                                   property.owner == subject.object ? 0 : numberOf(property.owner),
                                   row.holder ? *row.holder + 1 : 0,
                                   m_tables.text(path)};
    std::span<const std::size_t> needed = numbers;
    while (needed.back() == 0)
        needed = needed.first(needed.size() - 1);
    json.beginArray();
    for (std::size_t index = 0; index < m_lastRising.size(); ++index) {
        const auto number = static_cast<std::ptrdiff_t>(rising[index]);
        json.value(number - std::exchange(m_lastRising.at(index), number));
    }
    for (const std::size_t number : needed)
        json.value(number);
    json.endArray();
}

void PageIndex::writeFinding(JsonWriter& json, const Problem& finding)
{
    const Location where = finding.location;
    json.beginArray().value(m_tables.text(finding.id)).value(m_tables.text(severityId(finding.severity)));
    json.value(m_tables.text(where.file ? Text(where.file->path) : Text())).value(where.line.number);
    json.value(m_tables.text(finding.subject));
    m_tables.writeMessage(json, finding.message);
    json.endArray();
}

void PageIndex::writeTables(JsonWriter& json)
{
    json.key("types").beginArray();
    // Writing a struct adds those of its members.
    for (std::size_t index = 0; index < m_types.size(); ++index) // NOLINT(modernize-loop-convert)
        writeType(json.onNewLine(), *m_types[index], index < m_listedTypeCount);
    m_tables.writeFields(json.endArray().field("listedTypeCount", m_listedTypeCount));
}

std::size_t PageIndex::numberOf(const Type* type)
{
    if (!type)
        return 0;
    const auto [known, isNew] = m_typeNumbers.try_emplace(type, m_types.size() + 1);
    if (isNew)
        m_types.push_back(type);
    return known->second;
}

std::size_t PageIndex::displayNameOf(const Markup& markup)
{
    const Entry* entry = markup.specifierOrMeta("DisplayName");
    return m_tables.text(entry ? entry->value : Text());
}

void PageIndex::writeType(JsonWriter& json, const Type& type, bool isListed)
{
    const bool isStruct = type.kind() == TypeKind::Struct;
    const Text kind = type.isBlueprint() && type.kind() == TypeKind::Class ? "Blueprint" : typeKindId(type.kind());
    json.beginArray();
    for (const Text text :
         {type.name(), kind, type.parentName(), Text(type.file->path), type.module(), Text(type.file->plugin)})
        json.value(m_tables.text(text));
    json.value(displayNameOf(type.decl->markup)).value(type.decl->line.number).value(numberOf(type.parent));
    json.beginArray();
    for (const FunctionDecl& function : isListed ? type.decl->functions : std::span<const FunctionDecl>())
        json.value(m_tables.text(function.name)).value(displayNameOf(function.markup)).value(function.line.number);
    json.endArray().beginArray();
    for (const auto members : {type.properties, type.plainMembers}) {
        for (const Property& member : isStruct ? members : std::span<const Property>())
            json.value(m_tables.text(member.name()))
                .value(displayNameOf(member.decl->markup))
                .value(numberOf(structOf(member)));
    }
    json.endArray().endArray();
}

void writeVocabulary(JsonWriter& json)
{
    json.key("questions").beginArray();
    for (const QuestionInfo& info : allQuestions())
        writeQuestion(json.onNewLine(), info);
    json.endArray().key("sets").beginArray();
    for (std::uint8_t set = 0; set < std::to_underlying(ColumnSet::Flags); ++set)
        json.value(columnSetTitle(ColumnSet{set}).english());
    json.endArray().key("states").beginArray();
    for (const SearchState& state : searchStates())
        json.value(state.name);
    json.endArray().key("useStates").beginArray();
    for (const SearchState& state : searchStates()) {
        if (state.needsUses)
            json.value(state.name);
    }
    json.endArray().key("flags").beginArray();
    for (const FlagInfo& info : allFlags()) {
        json.onNewLine().beginObject().field("name", info.name).field("bit", int{std::to_underlying(info.flag)});
        json.field("meaning", info.meaning.english()).endObject();
    }
    json.endArray().key("checks").beginArray();
    for (const CheckInfo& check : allChecks())
        json.onNewLine().beginArray().value(check.id).value(check.title.english()).endArray();
    json.endArray();
}

} // namespace propscope::report
