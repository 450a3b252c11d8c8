#include "ui/why/WhyPanel.h"
#include "core/base/QtText.h"
#include "core/rules/Rules.h"
#include "tests/support/Suite.h"
#include "tests/support/TestData.h"
#include "tests/support/TestProject.h"
#include "tests/ui/why/Reading.h"
#include "ui/why/JourneyPicture.h"

#include <QApplication>
#include <QClipboard>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabBar>
#include <QToolButton>

namespace propscope::test {

class WhyPanelTest : public QObject {
    Q_OBJECT

    static ProjectPtr example() { return loadedProject(sourcePath("resources/example/Lantern")); }

    void select(const char* name, const ProjectPtr& project = {})
    {
        const ProjectPtr& used = project ? project : m_example;
        m_panel->showSelection(used, findSubject(*used, name).value());
    }

    QTabBar& tabs() const { return *m_panel->findChild<QTabBar*>(); }
    ui::StepRow& headline() const { return *m_panel->findChild<ui::StepRow*>("headline"); }
    ui::Chip& chip(const QString& name) const { return *m_panel->findChild<ui::Chip*>(name); }
    void openWhatIf() const { m_panel->findChild<QToolButton*>("whatIfToggle")->click(); }

    QStringList tabTitles() const
    {
        QStringList titles;
        for (int index = 0; index < tabs().count(); ++index) {
            if (tabs().isTabVisible(index))
                titles.append(tabs().tabText(index));
        }
        return titles;
    }

    ProjectPtr m_example;
    std::unique_ptr<ui::WhyPanel> m_panel;

private slots:
    void initTestCase() { m_example = example(); }

    void init()
    {
        m_panel = std::make_unique<ui::WhyPanel>();
        m_panel->resize(400, 600);
        m_panel->show();
    }

    void cleanup() { m_panel.reset(); }

    void showsEverySentenceOfTheExplanation_data()
    {
        QTest::addColumn<QByteArray>("name");
        for (const char* name : {"ALamp::Glow", "ABeacon::Reach", "ALamp::Flicker.Rate", "ADoor::NightBolt",
                                 "AKeeper::NextLamp", "AFogBank::Thickness", "UErrand::Goal"})
            QTest::newRow(name) << QByteArray(name);
    }

    void showsEverySentenceOfTheExplanation()
    {
        QFETCH(QByteArray, name);
        select(name);
        for (const Question question : {Question::Sequencer, Question::Events, Question::Pie, Question::CopyPaste}) {
            m_panel->showQuestion(question);
            const Explanation expected = explain(Overlay(*m_example), subjectOf(*m_example, viewOf(name)), question);
            QCOMPARE(headline().text().section(u'\n', 0, 0), expected.headline.translated());
            QCOMPARE(headline().mark(), ui::markOf(expected.verdict));
            std::vector<Step> steps = expected.steps;
            steps.insert(steps.end(), expected.notes.begin(), expected.notes.end());
            for (const Section& section : expected.sections)
                steps.insert(steps.end(), section.steps.begin(), section.steps.end());
            const QString words = wordsIn(*m_panel);
            for (const Step& step : steps)
                QVERIFY2(words.contains(step.message.translated()), step.message.id());
            for (const Fix& fix : expected.fixes)
                QVERIFY2(words.contains(fix.message.translated()), fix.message.id());
        }
    }

    void offersTheTabsThatApply_data()
    {
        QTest::addColumn<QByteArray>("name");
        QTest::addColumn<QString>("titles");
        QTest::newRow("property") << QByteArray("ALamp::Glow") << "Sequencer Survival Events Flags";
        QTest::newRow("struct property") << QByteArray("ALamp::Flicker") << "Sequencer Survival Events Flags Mirrors";
        QTest::newRow("class") << QByteArray("ALamp") << "Overview";
        QTest::newRow("struct") << QByteArray("FTide") << "Overview Mirrors";
        QTest::newRow("delegate") << QByteArray("FOnDoorOpened") << "Overview Mirrors";
        QTest::newRow("function") << QByteArray("UAlmanac::TideAt") << "Mirrors";
    }

    void offersTheTabsThatApply()
    {
        QFETCH(QByteArray, name);
        QFETCH(QString, titles);
        select(name);
        QCOMPARE(tabTitles().join(u' '), titles);
        QVERIFY(tabs().isTabVisible(tabs().currentIndex()));
    }

    void laysOutTheTabsOfAPropertyAfterThoseOfAClass()
    {
        select("ALamp");
        QCoreApplication::processEvents();
        select("ALamp::Glow");
        for (int index = 0; index < tabs().count(); ++index)
            QCOMPARE(tabs().tabRect(index).isEmpty(), !tabs().isTabVisible(index));
    }

    void leadsToTheSourceByMouseAndKeyboard()
    {
        select("ALamp::Glow");
        QStringList asked;
        connect(m_panel.get(), &ui::WhyPanel::locationRequested,
                [&asked](const Location& location) { asked.append(toQString(location.file->path)); });
        ui::StepRow* row = rowWith(*m_panel, "Lamp.h:");
        QVERIFY(row);
        QVERIFY(row->focusPolicy() & Qt::TabFocus);
        QTest::mouseClick(row, Qt::LeftButton);
        QTest::keyClick(row, Qt::Key_Return);
        QCOMPARE(asked, QStringList(2, "Source/Lantern/Lamp.h"));
    }

    void tabsThroughThePanelFromTopToBottom()
    {
        select("ALamp::Reach");
        openWhatIf();
        select("ALamp::Glow");
        tabs().setFocus();
        const auto next = [this] {
            QTest::keyClick(m_panel->focusWidget(), Qt::Key_Tab);
            return m_panel->focusWidget();
        };
        const auto* view = m_panel->findChild<QScrollArea*>();
        QCOMPARE(next(), view);
        QCOMPARE(next(), rowWith(*m_panel, "Lamp.h:"));
        while (view->isAncestorOf(m_panel->focusWidget()))
            next();
        QCOMPARE(m_panel->focusWidget()->objectName(), "whatIfToggle");
        QVERIFY(next()->isAncestorOf(&chip("supposedSetter")));
        QCOMPARE(next(), &chip("supposedSetter"));
    }

    void ownsUpToAnEventThatNeverFires()
    {
        m_panel->showQuestion(Question::Events);
        select("ADoor::NightBolt");
        QVERIFY(headline().text().endsWith("No"));
        select("ADoor::Latch");
        QVERIFY(!headline().text().contains(u'\n'));
    }

    void copiesAFix()
    {
        select("ALamp::Glow");
        const Explanation expected =
            explain(Overlay(*m_example), subjectOf(*m_example, "ALamp::Glow"), Question::Sequencer);
        m_panel->findChild<QScrollArea*>()->findChild<ui::CopyButton*>()->click();
        QCOMPARE(QApplication::clipboard()->text(), toQString(expected.fixes.at(0).code));
        QVERIFY(QApplication::clipboard()->text().contains("Interp"));
    }

    void choosesAnOperationInThePicture()
    {
        select("AKeeper::Badge");
        m_panel->showQuestion(Question::Pie);
        QCOMPARE(headline().mark(), ui::Mark::Yes);
        auto* picture = m_panel->findChild<ui::JourneyPicture*>();
        QCOMPARE(picture->branches().size(), 11U);
        picture->setFocus();
        QTest::keyClick(picture, Qt::Key_Up);
        QCOMPARE(headline().mark(), ui::Mark::No);

        picture = m_panel->findChild<ui::JourneyPicture*>();
        QCOMPARE(m_panel->focusWidget(), picture);
        QTest::mouseClick(picture, Qt::LeftButton, {}, picture->branchRect(0).center());
        QCOMPARE(headline().text(),
                 explain(Overlay(*m_example), subjectOf(*m_example, "AKeeper::Badge"), Question::Save)
                     .headline.translated());
    }

    void explainsAFlagWhetherOrNotItIsSet()
    {
        select("ALamp::Glow");
        m_panel->showFlag(PropertyFlag::Edit);
        QVERIFY(headline().text().startsWith("Edit is set"));
        QVERIFY(wordsIn(*m_panel).contains("0x0010000000000005"));
        m_panel->showFlag(PropertyFlag::Interp);
        QVERIFY(headline().text().startsWith("Interp is not set"));
        select("AKeeper::NextLamp");
        QVERIFY(headline().text().startsWith("NextLamp has no flags"));
    }

    void leadsFromATypeToTheMirrorsOfItsFunction()
    {
        connect(m_panel.get(), &ui::WhyPanel::subjectRequested, [this](const QString& name) { select(name.toUtf8()); });
        select("UAlmanac");
        QTest::mouseClick(rowWith(*m_panel, "TideAt"), Qt::LeftButton);
        QVERIFY(wordsIn(*m_panel).contains("struct FTideMark"));
        QVERIFY(rowWith(*m_panel, "FFrameRate"));
    }

    void leadsFromAStructToThePropertiesThatHoldIt()
    {
        select("FFlicker");
        QString asked;
        connect(m_panel.get(), &ui::WhyPanel::subjectRequested, [&asked](const QString& subject) { asked = subject; });
        ui::StepRow* row = rowWith(*m_panel, "ALamp::Flicker");
        QVERIFY(row);
        QTest::mouseClick(row, Qt::LeftButton);
        QCOMPARE(asked, "ALamp::Flicker");
    }

    void leavesOutTheFunctionsThatTheCompilerMade()
    {
        select("UA", projectOf("UCLASS() class UA : public UObject { GENERATED_BODY()\n"
                               "UFUNCTION() void Open(); UFUNCTION() void BndEvt__A_Latch_0();\n"
                               "UFUNCTION() void OnPress_0123456789ABCDEF0123456789ABCDEF(); };"));
        QVERIFY(rowWith(*m_panel, "Open"));
        QVERIFY(!rowWith(*m_panel, "BndEvt"));
        QVERIFY(!rowWith(*m_panel, "OnPress"));
    }

    void showsGeneratedCodeWithoutItsIndentation()
    {
        select("UAlmanac::TideAt");
        QVERIFY(wordsIn(*m_panel).contains("\nstruct FTideMark\n{\n    float Hour;"));
    }

    void namesAMissingParent()
    {
        select("AFogBank");
        QCOMPARE(rowWith(*m_panel, "AMistVolume")->mark(), ui::Mark::Unknown);
    }

    void showsLongListsInParts()
    {
        std::string header = "UCLASS() class UMany : public UObject { GENERATED_BODY()\n";
        for (int index = 0; index < 60; ++index)
            header += concat("UFUNCTION() void Do", std::to_string(index), "();\n");
        select("UMany", projectOf(header + "};"));
        QVERIFY(!rowWith(*m_panel, "Do59"));
        QTest::mouseClick(rowWith(*m_panel, "Show more"), Qt::LeftButton);
        QTRY_VERIFY(rowWith(*m_panel, "Do59"));
        QVERIFY(!rowWith(*m_panel, "Show more"));
    }

    void supposesASpecifier()
    {
        select("ALamp::Glow");
        openWhatIf();
        chip("Interp").click();
        QCOMPARE(headline().mark(), ui::Mark::Yes);
        QVERIFY(chip("Interp").isDiffering());
        QVERIFY(chip("sequencer").isDiffering());
        QVERIFY(!chip("pie").isDiffering());
        QVERIFY(m_panel->findChild<QLabel*>("flagChanges")->text().contains("+Interp"));
        QVERIFY(m_panel->findChild<QLabel*>("macroLine")->text().contains("Interp"));

        chip("Interp").click();
        QCOMPARE(headline().mark(), ui::Mark::No);
        QVERIFY(!chip("sequencer").isDiffering());
    }

    void supposesASetter()
    {
        select("ALamp::Glow");
        openWhatIf();
        chip("supposedSetter").click();
        QCOMPARE(headline().mark(), ui::Mark::Yes);
        chip("EditDefaultsOnly").click();
        QVERIFY(!chip("EditAnywhere").isChecked());
        QCOMPARE(headline().mark(), ui::Mark::No);
    }

    void keepsItsStateOverAReloadOnly()
    {
        select("ALamp::Glow", example());
        m_panel->showQuestion(Question::Pie);
        openWhatIf();
        chip("Transient").click();
        QScrollBar* bar = m_panel->findChild<QScrollArea*>()->verticalScrollBar();
        QTRY_VERIFY(bar->maximum() > 40);
        bar->setValue(40);

        select("ALamp::Glow", example());
        QCoreApplication::processEvents();
        QCOMPARE(tabs().tabText(tabs().currentIndex()), "Survival");
        QCOMPARE(bar->value(), 40);
        QVERIFY(chip("Transient").isChecked());
        QCOMPARE(headline().mark(), ui::Mark::No);

        select("ALamp::Reach");
        QCOMPARE(bar->value(), 0);
        QVERIFY(!chip("Transient").isChecked());
        QCOMPARE(headline().mark(), ui::Mark::Yes);
    }

    void keepsUsersTextAsTextAndWithinItsWidth()
    {
        const std::string name(300, 'W');
        const ProjectPtr project = projectOf(concat("UCLASS() class AOdd : public AActor { GENERATED_BODY()\n"
                                                    "/** <b>bold</b> */\nUPROPERTY(EditAnywhere) float ",
                                                    name, ";\n};"));
        select(concat("AOdd::", name).c_str(), project);
        QCoreApplication::processEvents();
        QVERIFY(wordsIn(*m_panel).contains("<b>bold</b>"));
        for (const QLabel* label : m_panel->findChildren<QLabel*>()) {
            QCOMPARE(label->textFormat(), Qt::PlainText);
            QVERIFY(!label->toolTip().contains("<b>"));
        }
        QCOMPARE(m_panel->width(), 400);
        QVERIFY(headline().width() < 400);
    }

    void letsGoOfTheProjectWhenCleared()
    {
        ProjectPtr project = example();
        const std::weak_ptr<const Project> watched = project;
        select("ALamp::Glow", std::exchange(project, {}));
        m_panel->clear();
        m_panel->showQuestion(Question::Events);
        QVERIFY(watched.expired());
        QVERIFY(!wordsIn(*m_panel).contains("Glow"));
    }
};

PROPSCOPE_SUITE(WhyPanelTest)

} // namespace propscope::test

#include "WhyPanelTest.moc"
