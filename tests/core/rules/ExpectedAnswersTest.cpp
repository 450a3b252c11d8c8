#include "core/rules/mirrors/Mirrors.h"
#include "tests/core/rules/Answers.h"
#include "tests/support/Suite.h"
#include "tests/support/TestData.h"

namespace propscope::test {

/// The model-labelled table in tests/data/rules, under each engine version that it has a column for.
class ExpectedAnswersTest : public QObject {
    Q_OBJECT

    static QStringList lines()
    {
        return QString::fromUtf8(readBytes(dataPath("rules/expected.tsv"))).split('\n', Qt::SkipEmptyParts);
    }

    static QString mirrorsOf(const Project& project, const QString& subject)
    {
        const Selection selection = *findSubject(project, subject.toStdString());
        const Overlay overlay(project);
        const MirrorReport report = selection.function
                                        ? explainMirrors(overlay, *selection.functionOwner, *selection.function)
                                        : explainMirrors(overlay, *selection.type);
        QStringList names;
        for (const Type* mirror : report.emitted)
            names.append(toQString(mirror->name()));
        return names.isEmpty() ? "none" : names.join(',');
    }

    static QString verdictOf(const Project& project, const QString& name, const QString& id)
    {
        const Question question =
            std::ranges::find(allQuestions(), id.section('.', -1).toStdString(), &QuestionInfo::id)->question;
        const Subject subject = subjectOf(project, name.toStdString());
        const Explanation explanation = explain(Overlay(project), subject, question);
        if (explanation.steps.empty() || judge(Overlay(project), subject)[question] != explanation.verdict)
            return "an explanation that does not bear out the verdict";
        return toQString(verdictId(explanation.verdict));
    }

private slots:
    void agrees_data()
    {
        QTest::addColumn<qsizetype>("column");
        const QStringList header = lines().front().split('\t');
        for (qsizetype column = 2; column < header.size(); ++column)
            QTest::newRow(qPrintable(header[column])) << column;
    }

    void agrees()
    {
        QFETCH(const qsizetype, column);
        const ProjectPtr project = loadedProject(dataPath("rules"), EngineVersion::parse(QTest::currentDataTag()));
        for (const QString& line : lines().sliced(1)) {
            const QStringList row = line.split('\t');
            if (row[column] == "-")
                continue;
            const QString asked = row[0] + ' ' + row[1] + ": ";
            QCOMPARE(asked + (row[1] == "mirrors" ? mirrorsOf(*project, row[0]) : verdictOf(*project, row[0], row[1])),
                     asked + row[column]);
        }
    }
};

PROPSCOPE_SUITE(ExpectedAnswersTest)

} // namespace propscope::test

#include "ExpectedAnswersTest.moc"
