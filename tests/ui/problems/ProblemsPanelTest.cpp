#include "ui/problems/ProblemsPanel.h"
#include "core/checks/Checks.h"
#include "tests/support/Suite.h"
#include "tests/support/TestProject.h"
#include "tests/ui/why/Reading.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QLineEdit>
#include <QScrollBar>
#include <QSignalSpy>
#include <QToolButton>
#include <QTreeView>

namespace propscope::test {

class ProblemsPanelTest : public QObject {
    Q_OBJECT

    static Problem problem(Text id, Severity severity, Location location, Text message, Text subject = {})
    {
        return {std::string(id), severity, location, Message::verbatim(message), std::string(subject)};
    }

    /// A new project each time, as after a reload, with its problems `shift` lines further down.
    void load(std::uint32_t shift = 0, std::uint32_t fillers = 0)
    {
        const ProjectPtr project = projectOf({{"A.h", "USTRUCT() struct FA { GENERATED_BODY() };"},
                                              {"Sub/B.h", "USTRUCT() struct FB { GENERATED_BODY() };"}});
        const SourceFile* a = project->findType("FA")->file;
        const SourceFile* b = project->findType("FB")->file;
        std::vector<Problem> problems{
            problem("version", Severity::Note, {}, "No version"),
            problem("cut", Severity::Warning, {a, {3 + shift}}, "Cut <b>short</b>", "FA::X"),
            problem("broken", Severity::Error, {b, {9 + shift}}, "Broken", "FB::Y"),
        };
        for (std::uint32_t index = 0; index < fillers; ++index)
            problems.push_back(
                problem("filler", Severity::Note, {a, {index}}, "Filler #" + std::to_string(index) + "."));
        m_panel->setProblems(project, std::move(problems));
    }

    QTreeView& tree() const { return *m_panel->findChild<QTreeView*>(); }
    QModelIndex group(int row) const { return tree().model()->index(row, 0); }
    QModelIndex child(int groupRow, int row) const { return tree().model()->index(row, 0, group(groupRow)); }
    void type(const QString& text) const { m_panel->findChild<QLineEdit*>()->setText(text); }
    void groupByFile() const { m_panel->findChild<QComboBox*>()->setCurrentIndex(1); }

    QString printed() const
    {
        QStringList lines;
        for (int row = 0; group(row).isValid(); ++row) {
            QStringList messages;
            for (int inner = 0; child(row, inner).isValid(); ++inner)
                messages.append(child(row, inner).data().toString());
            lines.append(group(row).data().toString() + ": " + messages.join(", "));
        }
        return lines.join("; ");
    }

    std::unique_ptr<ui::ProblemsPanel> m_panel;

private slots:
    void init()
    {
        m_panel = std::make_unique<ui::ProblemsPanel>();
        m_panel->resize(700, 240);
        m_panel->show();
    }

    void cleanup() { m_panel.reset(); }

    void groupsAndFilters()
    {
        const QAbstractItemModelTester tester(tree().model());
        QVERIFY(wordsIn(*m_panel).contains("No problems"));
        load();
        QCOMPARE(printed(), "Found while reading the project (3): Broken, Cut <b>short</b>, No version");
        groupByFile();
        QCOMPARE(printed(), "Sub/B.h (1): Broken; A.h (1): Cut <b>short</b>; The project as a whole (1): No version");
        QVERIFY(!child(1, 0).data(Qt::ToolTipRole).toString().contains("<b>"));
        type("sub/ fb::y");
        QCOMPARE(printed(), "Sub/B.h (1): Broken");
        m_panel->findChild<QToolButton*>("error")->click();
        QCOMPARE(printed(), "");
        QVERIFY(wordsIn(*m_panel).contains("No problem matches"));
    }

    void titlesAGroupAfterItsCheck()
    {
        QVERIFY(!allChecks().empty());
        const CheckInfo check = allChecks().front();
        m_panel->setProblems(projectOf(""), {problem(check.id, Severity::Warning, {}, "Found")});
        QCOMPARE(printed(), check.title.translated() + " (1): Found");
    }

    void leadsToSubjectAndSource()
    {
        load();
        const QSignalSpy subjects(m_panel.get(), &ui::ProblemsPanel::subjectRequested);
        std::string asked;
        connect(m_panel.get(), &ui::ProblemsPanel::locationRequested,
                [&asked](const Location& location) { asked = location.toString(); });
        tree().setCurrentIndex(child(0, 0));
        QCOMPARE(subjects.value(0), QVariantList{"FB::Y"});
        QTest::keyClick(&tree(), Qt::Key_Return);
        QCOMPARE(asked, "Sub/B.h:9");
    }

    void keepsItsStateOverAReload()
    {
        load(0, 100);
        groupByFile();
        tree().collapse(group(0));
        tree().setCurrentIndex(child(1, 0));
        tree().verticalScrollBar()->setValue(30);
        const QSignalSpy subjects(m_panel.get(), &ui::ProblemsPanel::subjectRequested);
        load(5, 100);
        QCoreApplication::processEvents();
        QVERIFY(!tree().isExpanded(group(0)));
        QCOMPARE(tree().currentIndex().siblingAtColumn(2).data().toString(), "A.h:8");
        QCOMPARE(tree().verticalScrollBar()->value(), 30);
        QVERIFY(subjects.isEmpty());
    }

    void searchesALongList()
    {
        load(0, 50'000);
        QTRY_COMPARE(tree().model()->rowCount(group(0)), 50'003);
        QVERIFY(!tree().isExpanded(group(0)));
        type("#4");
        type("#49999.");
        QTRY_COMPARE_WITH_TIMEOUT(tree().model()->rowCount(group(0)), 1, 30'000);
        QVERIFY(tree().isExpanded(group(0)));
    }
};

PROPSCOPE_SUITE(ProblemsPanelTest)

} // namespace propscope::test

#include "ProblemsPanelTest.moc"
