#include "core/readers/header/HeaderReader.h"

#include "core/readers/ReadScratch.h"
#include "core/readers/code/CodeScan.h"
#include "core/readers/cpp/Lexer.h"
#include "core/readers/header/ScopeReader.h"

namespace propscope {
namespace {

/// UE4SS puts its comments among the includes, before the first type.
bool isUe4ssDump(const cpp::TokenList& list, Text path)
{
    const auto preambleSize = static_cast<std::size_t>(list.first()->begin() - list.text.data());
    return path.contains("UHTHeaderDump") || list.text.substr(0, preambleSize).contains("CROSS-MODULE INCLUDE");
}

void markAsRewritten(FileContents& contents)
{
    for (TypeDecl& type : contents.types)
        type.gaps |= Gaps{Gap::Specifiers, Gap::Metadata};
    contents.diagnostics.emplace_back(
        Severity::Warning, Line(),
        Phrase("ue4ss-header", "UE4SS wrote this header and rewrote its specifiers: the edit and Blueprint flags and "
                               "the metadata are not those of the game."));
}

/// UnrealHeaderTool never opens other headers, so their oddities are nobody's problem.
bool concernsHeaderTool(Text text, const FileContents& contents)
{
    static constexpr Text macros[] = {"UPROPERTY", "UFUNCTION", "UCLASS", "USTRUCT", "UENUM", "UINTERFACE"};
    return !contents.types.empty() || std::ranges::any_of(macros, [&](Text macro) { return text.contains(macro); });
}

FileContents refusedHeader(const Diagnostic& refusal)
{
    FileContents contents;
    contents.diagnostics.push_back(refusal);
    return contents;
}

/// Goes by the quotes, which are far rarer than any letter.
bool namesGeneratedHeader(Text text)
{
    while (!text.empty()) {
        if (takeUntil(text, '"').ends_with(".generated.h"))
            return true;
    }
    return false;
}

/// Tells a header that only the code scan cares about, and leaves its tokens in `list`. Such headers are full of
/// `#if`, which would have them read twice. Any doubt is left to the full reading.
bool tokeniseIfPlain(Text text, EngineVersion version, cpp::TokenList& list)
{
    if (namesGeneratedHeader(text))
        return false;
    cpp::tokenise(text, cpp::Reading::AllBranches, version, list);
    return !list.hasReflection && !list.refusal && (list.diagnostics.empty() || !concernsHeaderTool(text, {}));
}

} // namespace

FileContents readHeader(Text text, const ReadContext& context)
{
    std::optional<ReadScratch> own;
    auto& [list, scratch, room] = context.scratch ? *context.scratch : own.emplace();

    if (tokeniseIfPlain(text, context.version, list)) {
        FileContents contents{.pool = std::move(room)};
        code::scanCode(list, contents);
        room = contents.pool.takeRoom();
        return contents;
    }
    cpp::tokenise(text, cpp::Reading::AsHeaderTool, context.version, list);
    if (list.refusal)
        return refusedHeader(*list.refusal);

    FileContents contents{
        .pool = std::move(room), .diagnostics = std::move(list.diagnostics), .dependsOnVersion = list.dependsOnVersion};
    scratch.types.clear();
    header::Output output(list, contents, scratch);
    header::readDeclarations(context.path, output);
    if (output.refusal())
        return refusedHeader(*output.refusal());
    contents.types = scratch.types;

    if (!contents.diagnostics.empty() && !concernsHeaderTool(text, contents))
        contents.diagnostics.clear();
    if (!contents.types.empty() && isUe4ssDump(list, context.path))
        markAsRewritten(contents);

    // The code scan also wants the branches that UnrealHeaderTool skips.
    if (list.hidesCode)
        cpp::tokenise(text, cpp::Reading::AllBranches, context.version, list);
    if (!list.refusal)
        code::scanCode(list, contents);
    room = contents.pool.takeRoom();
    return contents;
}

} // namespace propscope
