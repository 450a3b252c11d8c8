#include "ui/why/WhyPanel.h"
#include "core/base/QtText.h"
#include "core/rules/Rules.h"
#include "tests/support/Suite.h"
#include "tests/support/TestData.h"
#include "tests/support/TestProject.h"
#include "tests/ui/why/Reading.h"
#include "ui/why/JourneyPicture.h"
#include "ui/why/WhatIfDrawer.h"

#include <QApplication>
#include <QClipboard>
#include <QScrollArea>
#include <QScrollBar>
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

    ui::StepRow* entry(const QString& name) const { return m_panel->findChild<ui::StepRow*>(name); }
    void click(const QString& name) const { QTest::mouseClick(entry(name), Qt::LeftButton); }
    ui::StepRow& headline() const { return *entry("headline"); }
    ui::Mark animatable() const { return entry("answer-sequencer")->mark().value(); }
    ui::Chip& chip(const QString& name) const { return *m_panel->findChild<ui::Chip*>(name); }
    void openWhatIf() const { m_panel->findChild<QToolButton*>("whatIfToggle")->click(); }

    Explanation explanationOf(Text name, Question question) const
    {
        return explain(Overlay(*m_example), subjectOf(*m_example, name), question);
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
        click("evidence");
        for (const QuestionInfo& info : allQuestions()) {
            m_panel->showTopic(info.question);
            if (entry("moreFixes"))
                click("moreFixes");
            const Explanation expected = explanationOf(viewOf(name), info.question);
            std::vector<Step> steps = expected.steps;
            steps.insert(steps.end(), expected.notes.begin(), expected.notes.end());
            for (const Section& section : expected.sections)
                steps.insert(steps.end(), section.steps.begin(), section.steps.end());
            const QString words = wordsIn(*m_panel);
            QVERIFY2(words.contains(expected.headline.translated()), info.id.data());
            for (const Step& step : steps)
                QVERIFY2(words.contains(step.message.translated()), step.message.id());
            for (const Fix& fix : expected.fixes)
                QVERIFY2(words.contains(fix.message.translated()), fix.message.id());
        }
    }

    void raisesNoAlarmOverWhatAStructsHolderDecides()
    {
        select("FFlicker::Rate");
        QCOMPARE(entry("answer-survival")->mark().value(), ui::Mark::Yes);
    }

    void opensOneAnswerAtATime()
    {
        select("ALamp::Glow");
        QVERIFY(entry("answer-sequencer")->isOpen() && !entry("answer-survival")->isOpen());
        click("answer-survival");
        QVERIFY(!entry("answer-sequencer")->isOpen() && entry("answer-survival")->isOpen());
        QCOMPARE(entry("answer-sequencer")->text(), "Not animatable");
        click("answer-survival");
        QVERIFY(!entry("evidence"));
        QVERIFY(!entry("answer-mirrors"));
        select("ALamp::Flicker");
        QVERIFY(entry("answer-mirrors"));
    }

    void keepsTheFixAndItsCaveatInViewAndTheEvidenceOut()
    {
        m_panel->resize(380, 660);
        select("ALamp::Glow");
        QCoreApplication::processEvents();
        const QWidget* viewport = m_panel->findChild<QScrollArea*>()->viewport();
        QVERIFY(rowWith(*m_panel, "Glow is not animatable")->mapTo(viewport, QPoint()).y() >= 0);
        QVERIFY(entry("evidence")->mapTo(viewport, QPoint()).y() <= viewport->height());
        QVERIFY(wordsIn(*m_panel).contains(
            explanationOf("ALamp::Glow", Question::Sequencer).fixes.at(0).message.translated()));
        // The only place that is named is that of the fix.
        QCOMPARE(wordsIn(*m_panel).count("Lamp.h:"), 1);
    }

    void raisesNoAlarmOverAnOrdinaryNo()
    {
        select("ALamp::Glow");
        m_panel->showTopic(Question::SaveGameArchive);
        QCOMPARE(chip("question-saveGameArchive").mark(), ui::Mark::OrdinaryNo);
        for (const ui::StepRow* row : m_panel->findChildren<ui::StepRow*>())
            QVERIFY2(row->mark() != ui::Mark::No, qPrintable(row->text()));
        const QString fix = explanationOf("ALamp::Glow", Question::SaveGameArchive).fixes.at(0).message.translated();
        QVERIFY(!wordsIn(*m_panel).contains(fix));
        click("moreFixes");
        QVERIFY(wordsIn(*m_panel).contains(fix));
    }

    void namesVerdictsAndStepsForAScreenReader()
    {
        select("ALamp::Glow");
        QCOMPARE(entry("answer-sequencer")->accessibleName(), "no: Glow is not animatable");
        QVERIFY(rowWith(*m_panel, "Interp")->accessibleName().startsWith("no: "));
    }

    void followsATypesNameInTheHeading()
    {
        select("ALamp::Flicker");
        QCoreApplication::processEvents();
        QString asked;
        connect(m_panel.get(), &ui::WhyPanel::subjectRequested, [&asked](const QString& subject) { asked = subject; });
        QTest::mouseClick(m_panel->findChild<QLabel*>("subjectOrigin"), Qt::LeftButton, {}, {8, 6});
        QCOMPARE(asked, "ALamp");
    }

    void leadsToTheSourceByMouseAndKeyboard()
    {
        select("ALamp::Glow");
        click("evidence");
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
        const auto next = [this] {
            QTest::keyClick(m_panel->focusWidget(), Qt::Key_Tab);
            return m_panel->focusWidget();
        };
        auto* view = m_panel->findChild<QScrollArea*>();
        view->setFocus();
        QCOMPARE(next(), entry("answer-sequencer"));
        QTest::keyClick(m_panel->focusWidget(), Qt::Key_Return);
        QCOMPARE(m_panel->focusWidget(), entry("answer-sequencer"));
        QVERIFY(!entry("answer-sequencer")->isOpen());
        while (view->isAncestorOf(m_panel->focusWidget()))
            next();
        QCOMPARE(m_panel->focusWidget()->objectName(), "whatIfToggle");
        QVERIFY(next()->isAncestorOf(&chip("supposedSetter")));
        QCOMPARE(next(), &chip("supposedSetter"));
    }

    void ownsUpToAnEventThatNeverFires()
    {
        m_panel->showTopic(Question::Events);
        select("ADoor::NightBolt");
        QVERIFY(wordsIn(*m_panel).contains("  No\n"));
        select("ADoor::Latch");
        QVERIFY(!wordsIn(*m_panel).contains("  No\n"));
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
        m_panel->showTopic(Question::Pie);
        click("evidence");
        auto* picture = m_panel->findChild<ui::JourneyPicture*>();
        QCOMPARE(picture->branches().size(), groupOf(Question::Pie).questions.size());
        picture->setFocus();
        QTest::keyClick(picture, Qt::Key_Up);
        QVERIFY(chip("question-duplicate").isChecked());
        picture = m_panel->findChild<ui::JourneyPicture*>();
        QCOMPARE(m_panel->focusWidget(), picture);
        QTest::mouseClick(picture, Qt::LeftButton, {}, picture->branchRect(0).center());
        QVERIFY(rowWith(*m_panel, explanationOf("AKeeper::Badge", Question::Save).headline.translated()));
    }

    void explainsAFlagWhetherOrNotItIsSet()
    {
        select("ALamp::Glow");
        m_panel->showTopic(PropertyFlag::Edit);
        QVERIFY(headline().text().startsWith("Edit is set"));
        QVERIFY(wordsIn(*m_panel).contains("0x0010000000000005"));
        m_panel->showTopic(PropertyFlag::Interp);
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
        QCOMPARE(animatable(), ui::Mark::Yes);
        QVERIFY(chip("Interp").isDiffering());
        QVERIFY(chip("sequencer").isDiffering());
        QVERIFY(!m_panel->findChild<ui::Chip*>("pie"));
        QVERIFY(m_panel->findChild<QLabel*>("flagChanges")->text().contains("+Interp"));
        QVERIFY(m_panel->findChild<QLabel*>("macroLine")->text().contains("Interp"));

        chip("Interp").click();
        QCOMPARE(animatable(), ui::Mark::OrdinaryNo);
        QVERIFY(!m_panel->findChild<ui::Chip*>("sequencer"));
    }

    void showsEverySwitchOfTheWhatIfInASmallWindow()
    {
        m_panel->resize(380, 650);
        select("ALamp::Glow");
        openWhatIf();
        QCoreApplication::processEvents();
        QTRY_COMPARE(m_panel->findChild<ui::WhatIfDrawer*>()->findChild<QScrollArea*>()->verticalScrollBar()->maximum(),
                     0);
    }

    void supposesASetter()
    {
        select("ALamp::Glow");
        openWhatIf();
        chip("supposedSetter").click();
        QCOMPARE(animatable(), ui::Mark::Yes);
        chip("EditDefaultsOnly").click();
        QVERIFY(!chip("EditAnywhere").isChecked());
        QCOMPARE(animatable(), ui::Mark::OrdinaryNo);
    }

    void keepsItsStateOverAReloadOnly()
    {
        select("ALamp::Glow", example());
        m_panel->showTopic(Question::Pie);
        openWhatIf();
        chip("Transient").click();
        click("evidence");
        QScrollBar* bar = m_panel->findChild<QScrollArea*>()->verticalScrollBar();
        QTRY_VERIFY(bar->maximum() > 40);
        bar->setValue(40);

        select("ALamp::Glow", example());
        QCoreApplication::processEvents();
        QCOMPARE(bar->value(), 40);
        QVERIFY(chip("Transient").isChecked());
        QCOMPARE(chip("question-pie").mark(), ui::Mark::No);

        select("ALamp::Reach");
        QVERIFY(!chip("Transient").isChecked());
        QCOMPARE(chip("question-pie").mark(), ui::Mark::Yes);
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
        QVERIFY(entry("answer-sequencer")->width() < 400);
    }

    void letsGoOfTheProjectWhenCleared()
    {
        ProjectPtr project = example();
        const std::weak_ptr<const Project> watched = project;
        select("ALamp::Glow", std::exchange(project, {}));
        m_panel->clear();
        m_panel->showTopic(Question::Events);
        QVERIFY(watched.expired());
        QVERIFY(!wordsIn(*m_panel).contains("Glow"));
    }
};

PROPSCOPE_SUITE(WhyPanelTest)

} // namespace propscope::test

#include "WhyPanelTest.moc"
