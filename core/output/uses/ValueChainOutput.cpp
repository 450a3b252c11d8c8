#include "core/output/uses/ValueChainOutput.h"

#include "core/base/Escaping.h"

namespace propscope {
namespace {

std::string valueStepLine(const ValueStep& step, std::size_t depth)
{
    const std::string where = step.location.line.known() ? concat("  [", step.location.toString(), "]") : "";
    return concat(std::string(2 * depth + 2, ' '),
                  forTerminal(concat(step.place, ": ", step.shownText().english(), where)), "\n");
}

void writeValueStepFields(JsonWriter& json, const ValueStep& step)
{
    json.field("origin", valueOriginId(step.origin)).field("place", step.place).optionalField("text", step.text);
    if (step.location.file)
        json.field("file", step.location.file->path);
    if (step.location.line.known())
        json.field("line", step.location.line.number);
}

} // namespace

std::string valueChainAsText(const ValueChain& chain)
{
    const ValueStep& winner = chain.own.winner();
    std::string text =
        forTerminal(
            Message(Phrase("default-value", "Default: %1, %2"), winner.shownText(), winner.source()).english()) +
        "\n";
    for (const ValueStep& step : chain.own.steps)
        text += valueStepLine(step, 0);
    if (!chain.own.doubt.empty())
        text += concat("  ", forTerminal(chain.own.doubt.english()), "\n");
    if (!chain.overrides.empty())
        text += Message(Phrase("overridden-in", "Overridden in:")).english() + "\n";
    for (const auto& [step, depth] : chain.overrides)
        text += valueStepLine(step, depth);
    return text;
}

void writeValueChain(JsonWriter& json, const ValueChain& chain)
{
    writeValueStepFields(json.beginObject(), chain.own.winner());
    json.optionalField("doubt", chain.own.doubt.english()).key("chain").beginArray();
    for (const ValueStep& step : chain.own.steps) {
        writeValueStepFields(json.beginObject(), step);
        json.endObject();
    }
    json.endArray().key("overrides").beginArray();
    for (const auto& [step, depth] : chain.overrides) {
        writeValueStepFields(json.beginObject(), step);
        json.field("depth", depth).endObject();
    }
    json.endArray().endObject();
}

} // namespace propscope
