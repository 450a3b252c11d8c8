#include "core/output/html/Chains.h"

#include "core/base/Escaping.h"
#include "core/output/explain/ExplainedSelection.h"

namespace propscope::report {
namespace {

using PartFields = std::initializer_list<std::pair<Text, Text>>;

void addPart(Chain& chain, Text kind, PartFields fields)
{
    constexpr std::size_t usualSize = 2048;
    if (chain.empty())
        chain.reserve(usualSize);
    const auto addField = [&chain](Text name, Text text) {
        chain.append(name) += kFieldEnd;
        chain.append(text) += kFieldEnd;
    };
    addField("kind", kind);
    for (const auto& [name, text] : fields) {
        if (!text.empty())
            addField(name, text);
    }
    chain += kPartEnd;
}

void addSteps(Chain& chain, const std::vector<Step>& steps, Blanks& blanks)
{
    for (const Step& step : steps)
        addPart(chain, "step",
                {{"outcome", outcomeId(step.outcome)},
                 {"text", blanks.sentence(step.message.english())},
                 {"evidence", evidenceTitle(step.evidence).english()},
                 {"place", blanks.place(step.location)},
                 {"code", blanks.code(step.code)}});
}

void addSection(Chain& chain, const Section& section, Blanks& blanks)
{
    addPart(chain, section.isTimeline ? "timeline" : "section",
            {{"text", section.title.english()}, {"verdict", section.verdict ? verdictId(*section.verdict) : Text()}});
    addSteps(chain, section.steps, blanks);
}

} // namespace

Chain chainOf(const Explanation& explanation, Blanks& blanks)
{
    Chain chain;
    addPart(chain, "headline",
            {{"text", blanks.sentence(explanation.headline.english())}, {"verdict", verdictId(explanation.verdict)}});
    if (const std::optional<Journey>& journey = explanation.journey)
        addPart(chain, "journey",
                {{"original", blanks.sentence(journey->original.english())},
                 {"obstacle", blanks.sentence(journey->obstacle.english())},
                 {"result", blanks.sentence(journey->result.english())},
                 {"verdict", verdictId(explanation.verdict)}});
    addSteps(chain, explanation.steps, blanks);
    for (const Fix& fix : explanation.fixes)
        addPart(chain, "fix",
                {{"text", blanks.sentence(fix.message.english())},
                 {"diff", blanks.diff(fix.diff)},
                 {"code", fix.diff.empty() ? blanks.code(fix.code) : std::string()}});
    for (const Section& section : explanation.sections)
        addSection(chain, section, blanks);
    if (!explanation.notes.empty())
        addPart(chain, "section", {{"text", "Notes"}});
    addSteps(chain, explanation.notes, blanks);
    return chain;
}

Chain chainOf(const std::vector<FlagReason>& reasons, Blanks& blanks)
{
    Chain chain;
    for (const FlagReason& reason : reasons) {
        const FlagInfo* info = flagInfo(reason.flag);
        addPart(chain, "flag",
                {{"name", flagName(reason.flag)},
                 {"outcome", outcomeId(outcomeOf(reason.standing))},
                 {"text", blanks.sentence(reason.reason.english())},
                 {"meaning", info ? info->meaning.english() : ""}});
    }
    return chain;
}

Chain chainOf(const MirrorReport& mirrors, Blanks& blanks)
{
    Chain chain;
    addPart(chain, "headline", {{"text", blanks.sentence(mirrors.headline.english())}});
    addSteps(chain, mirrors.steps, blanks);
    if (!mirrors.text.empty()) {
        addPart(chain, "section", {{"text", "UnrealHeaderTool writes"}});
        addPart(chain, "code", {{"code", forTerminalBlock(mirrors.text)}});
    }
    return chain;
}

Chain chainOf(const Markup& markup, Blanks& blanks)
{
    Chain chain;
    if (!markup.excerpt.empty())
        addPart(chain, "code", {{"code", blanks.code(markup.excerpt)}});
    return chain;
}

} // namespace propscope::report
