#include "core/rules/Rules.h"
#include "core/rules/fixes/WhatIf.h"
#include "core/rules/mirrors/Mirrors.h"

namespace propscope {
Verdicts judge(const Overlay&, const Subject&)
{
    Verdicts all;
    for (const QuestionInfo& info : allQuestions())
        all[info.question] = Verdict::Unknown;
    return all;
}
Verdict judge(const Overlay&, const Subject&, Question)
{
    return Verdict::Unknown;
}
Questions partlyAnswered(const Overlay&, const Subject&, const Verdicts&)
{
    return {};
}
Explanation explain(const Overlay&, const Subject&, Question)
{
    return {.steps = {{}}};
}
Text mirrorKindId(MirrorKind)
{
    return {};
}
Phrase mirrorKindTitle(MirrorKind)
{
    return {};
}
MirrorReport explainMirrors(const Overlay&, const Type&)
{
    return {};
}
MirrorReport explainMirrors(const Overlay&, const Type&, const FunctionDecl&)
{
    return {};
}
WhatIf::WhatIf(const Project& project, Subject subject) : m_project(&project), m_subject(std::move(subject)) {}
std::vector<WhatIfSwitch> WhatIf::switches() const
{
    return {};
}
void WhatIf::setSpecifier(Text, bool) {}
std::string WhatIf::setterName() const
{
    return {};
}
bool WhatIf::setterSupposed() const
{
    return false;
}
void WhatIf::supposeSetter(bool) {}
std::string WhatIf::macroLine() const
{
    return {};
}
} // namespace propscope
