#pragma once

#include "core/base/QtText.h"
#include "core/rules/Rules.h"
#include "tests/support/TestProject.h"

namespace propscope::test {

/// 'Y', 'N' or '?', so that a row of answers reads like a table.
inline QChar letterOf(Verdict verdict)
{
    return verdict == Verdict::Yes ? u'Y' : verdict == Verdict::No ? u'N' : u'?';
}

inline Explanation explanationOf(const Project& project, Text subject, Question question)
{
    return explain(Overlay(project), subjectOf(project, subject), question);
}

inline QString textOf(const std::vector<Step>& steps)
{
    QString text;
    for (const Step& step : steps)
        text += toQString(concat(step.message.english(), "\n", step.code));
    return text;
}

/// An empty section if there is none of that id.
inline Section sectionOf(const Explanation& explanation, Text id)
{
    const auto found =
        std::ranges::find(explanation.sections, id, [](const Section& section) { return Text(section.title.id()); });
    return found == explanation.sections.end() ? Section() : *found;
}

} // namespace propscope::test

#define VERIFY_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(text))
