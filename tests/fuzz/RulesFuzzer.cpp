#include "core/base/Decode.h"
#include "core/checks/Checks.h"
#include "core/link/FlagReasons.h"
#include "core/link/Linker.h"
#include "core/readers/header/HeaderReader.h"
#include "core/rules/Rules.h"
#include "core/rules/mirrors/Mirrors.h"

#include <cstdlib>

namespace {

using namespace propscope;

void explainEverything(const Overlay& overlay, const Subject& subject)
{
    const Verdicts verdicts = judge(overlay, subject);
    partlyAnswered(overlay, subject, verdicts);
    explainFlags(overlay, subject.leaf());
    for (const Question question : {Question::Sequencer, Question::Events, Question::Pie, Question::SaveGameArchive}) {
        const Explanation explanation = explain(overlay, subject, question);
        if (explanation.steps.empty() || explanation.verdict != verdicts[question])
            std::abort();
    }
}

} // namespace

/// Takes a header through decoding, linking, the rules, the editing of macros for fixes, and the checks.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const EngineVersion version = EngineVersion::known()[size % EngineVersion::known().size()];
    std::string storage;
    const Text text = decodeText({reinterpret_cast<const char*>(data), size}, storage);
    const ProjectPtr project = linkProject(
        {.version = version},
        {{.path = "Fuzz.h", .contents = std::make_shared<FileContents>(readHeader(text, {"Fuzz.h", version}))}});
    const Overlay overlay(*project);
    for (const Type& type : project->projectTypes()) {
        if (type.kind() == TypeKind::Struct)
            explainMirrors(overlay, type);
        for (const auto members : {type.properties, type.plainMembers}) {
            for (const Property& member : members) {
                const Subject subject{&type, {&member}};
                explainEverything(overlay, subject);
                if (const auto inner = subject.members(); !inner.empty())
                    explainEverything(overlay, subject.child(*inner.front()));
            }
        }
    }
    if (!runChecks(*project, 1))
        std::abort();
    return 0;
}
