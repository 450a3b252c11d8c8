#include "core/readers/code/CodeReader.h"

#include "core/readers/code/CodeScan.h"
#include "core/readers/cpp/Lexer.h"

namespace propscope {

FileContents readCode(Text text, const ReadContext& context)
{
    thread_local cpp::TokenList list;

    FileContents contents{.format = Format::Code};
    cpp::tokenise(text, cpp::Reading::AllBranches, context.version, list);
    // The lexer's other diagnostics are UnrealHeaderTool's concerns, and it reads no .cpp file.
    if (list.refusal)
        contents.diagnostics.push_back(*list.refusal);
    else
        code::scanCode(list, contents);
    return contents;
}

} // namespace propscope
