#include "core/output/html/PageRow.h"

#include "core/base/Escaping.h"
#include "core/base/JsonWriter.h"
#include "core/output/html/Chains.h"
#include "core/output/tables/Sections.h"
#include "core/rules/Rules.h"
#include "core/search/States.h"

namespace propscope::report {
namespace {

enum class Members : std::uint8_t { None, Listed, LeftOut };

/// A letter for each question: y, n, u, or in upper case where a struct's members answer otherwise.
std::string verdictLetters(const Verdicts& verdicts, Questions partly)
{
    std::string letters;
    for (const QuestionInfo& info : allQuestions()) {
        const Text choices = partly.has(info.question) ? "NYU" : "nyu";
        letters += choices[std::to_underlying(verdicts[info.question])];
    }
    return letters;
}

std::string standingOf(const Overlay& overlay, const Subject& subject, const Verdicts& verdicts, Members members)
{
    const Property& property = subject.leaf();
    const Questions partly = partlyAnswered(overlay, subject, verdicts);
    std::string states;
    for (const SearchState& state : searchStates())
        states += state.holdsFor({*subject.object, property, verdicts, partly}) ? '1' : '0';
    std::string text;
    JsonWriter json(text);
    json.beginObject().field("verdicts", verdictLetters(verdicts, partly));
    json.field("states", states).field("hex", toHex(property.flags)).field("flags", flagNames(property.flags));
    json.optionalField("bits", forTerminal(property.decl->bitWidth));
    for (const auto& [name, holds] : {std::pair("plain", !property.reflected),
                                      {"boolean", isBoolean(property)},
                                      {"opens", members == Members::Listed},
                                      {"cut", members == Members::LeftOut}}) {
        if (holds)
            json.field(name, true);
    }
    json.endObject();
    return text;
}

/// What `in:` looks at beside the types' names, one to a line.
std::string scopesOf(const Subject& subject)
{
    std::vector<std::string> scopes;
    for (const Type* type : {subject.object, subject.leaf().owner}) {
        scopes.push_back(forTerminal(type->module()));
        scopes.push_back(forTerminal(type->file->plugin));
    }
    return joined(scopes, "\n");
}

/// What `meta:` looks at, as lines of key=value.
std::string entriesOf(const Markup& markup)
{
    std::vector<std::string> lines;
    for (const auto entries : {markup.specifiers, markup.metadata}) {
        for (const Entry& entry : entries)
            lines.push_back(forTerminal(concat(entry.key, entry.value.empty() ? "" : "=", entry.value)));
    }
    return joined(lines, "\n");
}

PageRow pageRowOf(const Overlay& overlay, const Subject& subject, std::size_t depth, Members members)
{
    const Property& property = subject.leaf();
    PageRow row{.depth = depth};
    Blanks blanks(subject);
    // The declaration goes first, so that its lines have the same blanks in every row.
    Chain declaration = chainOf(property.decl->markup, blanks);
    Verdicts verdicts;
    row.chains.reserve(allQuestions().size() + 3);
    for (const QuestionInfo& info : allQuestions()) {
        const Explanation explanation = explain(overlay, subject, info.question);
        verdicts[info.question] = explanation.verdict;
        row.chains.push_back(chainOf(explanation, blanks));
    }
    row.chains.push_back(chainOf(explainFlags(overlay, property), blanks));
    const Type* structType = structOf(property);
    row.chains.push_back(structType ? chainOf(explainMirrors(overlay, *structType), blanks) : Chain());
    row.chains.push_back(std::move(declaration));
    row.standing = standingOf(overlay, subject, verdicts, members);

    // A search finds properties, not their members.
    if (depth == 0)
        row.texts = {forTerminal(typeHeading(*subject.object)), scopesOf(subject), forTerminal(categoryOf(property)),
                     entriesOf(property.decl->markup)};
    row.texts.resize(4);
    row.texts.push_back(forTerminalBlock(property.decl->comment));
    row.texts.push_back(forTerminal(depth == 0 && subject.path.size() > 1 ? subject.pathName() : ""));
    std::ranges::move(blanks.takeValues(), std::back_inserter(row.texts));
    return row;
}

} // namespace

std::vector<PageRow> pageRowsOf(const Project& project, const Row& row, std::size_t memberBudget)
{
    const Overlay overlay(project);
    std::vector<PageRow> rows;
    std::vector<Subject> pending{row.subject()};
    const std::size_t rootLength = pending.front().path.size();
    while (!pending.empty()) {
        const Subject subject = std::move(pending.back());
        pending.pop_back();
        const std::vector<const Property*> members = subject.members();
        const Members listing = members.empty()                  ? Members::None
                                : members.size() <= memberBudget ? Members::Listed
                                                                 : Members::LeftOut;
        rows.push_back(pageRowOf(overlay, subject, subject.path.size() - rootLength, listing));
        if (listing != Members::Listed)
            continue;
        memberBudget -= members.size();
        std::ranges::transform(members.rbegin(), members.rend(), std::back_inserter(pending),
                               [&subject](const Property* member) { return subject.child(*member); });
    }
    return rows;
}

} // namespace propscope::report
