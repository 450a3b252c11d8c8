#include "core/readers/code/CodeReader.h"

#include "core/readers/ReadScratch.h"
#include "core/readers/code/CodeScan.h"
#include "core/readers/cpp/Lexer.h"
#include "core/readers/cpp/Syntax.h"

namespace propscope {

namespace {

void warnOfProperties(const cpp::TokenList& list, FileContents& contents)
{
    constexpr Phrase phrase =
        Phrase("property-in-plain-type",
               "This UPROPERTY has no effect: UnrealHeaderTool reads only headers. Move the type to a "
               "header and reflect it, or remove the macro.");
    for (const cpp::Token* at = list.first(); !at->is(cpp::Kind::End); ++at) {
        if (at->is(cpp::Kind::UProperty))
            cpp::addDiagnostic(contents.diagnostics, Severity::Warning, cpp::declarationAfter(at)->line(), phrase);
    }
}

} // namespace

FileContents readCode(Text text, const ReadContext& context)
{
    cpp::TokenList own;
    cpp::TokenList& list = context.scratch ? context.scratch->tokens : own;

    FileContents contents{.format = Format::Code};
    cpp::tokenise(text, cpp::Reading::AllBranches, context.version, list);
    // The lexer's other diagnostics are UnrealHeaderTool's concerns, and it reads no .cpp file.
    if (list.refusal) {
        contents.diagnostics.push_back(*list.refusal);
    } else {
        std::ranges::copy_if(list.diagnostics, std::back_inserter(contents.diagnostics),
                             [](const Diagnostic& found) { return found.id == "merge-conflict"; });
        code::scanCode(list, contents);
        warnOfProperties(list, contents);
    }
    return contents;
}

} // namespace propscope
