#include "core/workspace/Workspace.h"
#include "core/output/Report.h"
#include "tests/support/Suite.h"
#include "tests/support/TestData.h"
#include "tests/support/TestProject.h"
#include "tests/support/packages/ContentPackages.h"

#include <QBuffer>
#include <QFile>
#include <QRandomGenerator>
#include <QSignalSpy>
#include <QTemporaryDir>

namespace propscope::test {

class WorkspaceTest : public QObject {
    Q_OBJECT

    static constexpr int kFileCount = 5;

    /// A class and a struct that lean on those of the other files. Some take the place of an engine type.
    static QByteArray randomHeader(int number, QRandomGenerator& random)
    {
        const auto oneOf = [&random](const QByteArrayList& choices) { return choices[random.bounded(choices.size())]; };
        const QByteArray own = QByteArray::number(number);
        const QByteArray other = QByteArray::number(random.bounded(kFileCount));
        QByteArray members;
        for (int member = random.bounded(4); member > 0; --member) {
            members += "UPROPERTY(" + oneOf({"", "Interp", "EditAnywhere, SaveGame", "Transient", "Replicated"}) +
                       ") " + oneOf({"float", "FPart" + other, "AThing" + other + '*'}) + " Member" +
                       QByteArray::number(member) + ";\n";
        }
        return "USTRUCT() struct " + oneOf({"FPart" + own, "FPart" + own, "FPart" + own, "FHitResult"}) +
               " { GENERATED_BODY()\n" + members + "};\nUCLASS() class AThing" + own + " : public " +
               oneOf({"AActor", "UObject", "AThing" + other}) + " { GENERATED_BODY()\n" + members + "};\n";
    }

    static std::string everythingIn(const Snapshot& snapshot)
    {
        QBuffer report;
        report.open(QIODevice::WriteOnly);
        std::string text = writeReport(*snapshot.project(), {.format = ReportFormat::Json}, report)
                               ? report.data().toStdString()
                               : "no report";
        for (const Problem& problem : snapshot.problems())
            text += concat(problem.location.toString(), problem.message.english(), "\n");
        for (const Grouping grouping : {Grouping::Module, Grouping::Inheritance}) {
            const TypeOutline& outline = snapshot.outline(grouping);
            for (const OutlineNode& node : outline.nodes()) {
                text += concat(node.name, " ", std::to_string(node.parent), " ", std::to_string(node.end), " ",
                               std::to_string(node.type ? outline.nodeOf(*node.type) : kNoNode), "\n");
            }
        }
        return text;
    }

private slots:
    void followingChangesGivesWhatAFreshLoadGives()
    {
        const QTemporaryDir folder;
        QRandomGenerator random(16);
        const auto pathOf = [&folder](int number) { return folder.filePath(QString("Thing%1.h").arg(number)); };
        for (int number = 0; number < kFileCount; ++number)
            writeBytes(pathOf(number), randomHeader(number, random));
        Workspace workspace(0);
        QSignalSpy loaded(&workspace, &Workspace::loaded);
        workspace.open({.paths = {folder.path()}});
        QVERIFY(loaded.wait(60'000));
        for (int step = 0; step < 12; ++step) {
            const int number = random.bounded(kFileCount);
            // The first file stays, so that there is always something to load.
            if (number == 0 || random.bounded(4) > 0 || !QFile::remove(pathOf(number)))
                writeBytes(pathOf(number), randomHeader(number, random));
            workspace.refresh({pathOf(number).toStdString()});
            QVERIFY(loaded.wait(60'000));
            QTRY_VERIFY_WITH_TIMEOUT(!workspace.job().isRunning(), 60'000);
            const Snapshot fresh(loadProject(workspace.request()).value());
            QVERIFY2(everythingIn(*workspace.snapshot()) == everythingIn(fresh), qPrintable(QString::number(step)));
        }
    }

    void placedActorsAreReadBehindTheFirstSnapshotAndBeforeAnyUse()
    {
        const QTemporaryDir folder;
        writeBytes(folder.filePath("Source/G/Lamp.h"),
                   "UCLASS() class ALamp : public AActor { GENERATED_BODY() UPROPERTY() float Glow; };");
        writeBytes(
            folder.filePath("Content/__ExternalActors__/Harbour/A/B.uasset"),
            packageOf(MapSpec{"/Game/Harbour", {{{"Lamp_2", "/Script/G.Lamp", {floatValue("Glow", 9)}}}}, true}));
        Workspace workspace(0);
        QSignalSpy loaded(&workspace, &Workspace::loaded);
        QSignalSpy indexed(&workspace, &Workspace::indexed);
        workspace.open({.paths = {folder.path()}});
        QVERIFY(loaded.wait(60'000));
        QCOMPARE(workspace.snapshot()->project()->files().size(), 1U);
        QVERIFY(indexed.wait(60'000));
        const Project& project = *workspace.snapshot()->project();
        QCOMPARE(project.files().size(), 2U);
        QCOMPARE(workspace.uses()->index->of(subjectOf(project, "ALamp::Glow")).size(), 1U);
    }

    void cancelledLoadsAndIndexesLeaveNothingBehind()
    {
        const QTemporaryDir folder;
        QRandomGenerator random(5);
        for (int number = 0; number < kFileCount; ++number)
            writeBytes(folder.filePath(QString("Thing%1.h").arg(number)), randomHeader(number, random));
        writeBytes(folder.filePath("Lamp.h"), "UCLASS() class ALamp : public AActor { UPROPERTY() float Glow; };");
        writeBytes(folder.filePath("Lamp.cpp"), "void ALamp::Light() { Glow = 1; }");
        Workspace workspace(0);
        workspace.open({.paths = {folder.path()}});
        QTRY_VERIFY_WITH_TIMEOUT(workspace.snapshot(), 60'000);
        for (int round = 0; round < 10; ++round) {
            workspace.index();
            workspace.reload(workspace.request());
            QTest::qWait(random.bounded(8));
            (random.bounded(2) == 0 ? workspace.job() : workspace.indexingJob()).cancel();
        }
        QTRY_VERIFY_WITH_TIMEOUT(!workspace.job().isRunning(), 60'000);
        workspace.index();
        QTRY_VERIFY_WITH_TIMEOUT(workspace.uses(), 60'000);
        QCOMPARE(&workspace.uses()->index->project(), workspace.snapshot()->project().get());
        QCOMPARE(workspace.uses()->index->all().size(), 1U);
    }

    void usesInUnchangedCodeFollowTheMembers()
    {
        const QTemporaryDir folder;
        const QString header = folder.filePath("Lamp.h");
        writeBytes(folder.filePath("Lamp.cpp"), "void ALamp::Light() { Glow = 1; }\nvoid ALamp::Dim() { Heat = 0; }");
        Workspace workspace(0);
        QSignalSpy indexed(&workspace, &Workspace::indexed);
        const std::pair<QByteArray, std::size_t> steps[] = {
            {"float Glow;", 1}, {"int32 Glow;", 1}, {"float Glow; float Heat;", 2}, {"float Soot;", 0}};
        for (const auto& [members, count] : steps) {
            writeBytes(header, "UCLASS() class ALamp : public AActor { GENERATED_BODY() " + members + " };");
            workspace.snapshot() ? workspace.refresh({header.toStdString()}) : workspace.open({{folder.path()}});
            QVERIFY(indexed.wait(60'000));
            QCOMPARE(workspace.uses()->index->all().size(), count);
        }
    }
};

PROPSCOPE_SUITE(WorkspaceTest)

} // namespace propscope::test

#include "WorkspaceTest.moc"
