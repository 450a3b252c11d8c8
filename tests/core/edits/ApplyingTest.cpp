#include "core/base/QtText.h"
#include "core/edits/TextEdits.h"
#include "core/rules/Rules.h"
#include "core/workspace/editing/Triage.h"
#include "core/workspace/editing/Verification.h"
#include "tests/support/FullDisk.h"
#include "tests/support/Suite.h"
#include "tests/support/TestData.h"
#include "tests/support/TestProject.h"

#include <QDir>
#include <QTemporaryDir>

namespace propscope::test {

class ApplyingTest : public QObject {
    Q_OBJECT

    static constexpr const char* kHeader = "UCLASS()\nclass ALamp : public AActor\n{\n\tGENERATED_BODY()\npublic:\n"
                                           "\tUPROPERTY(EditAnywhere)\n\tfloat Glow;\n\tAActor* Target;\n};\n";

    QString path(const QString& name) const { return m_folder->filePath(name); }
    Fix animatingFix() const
    {
        return explain(Overlay(*m_project), subjectOf(*m_project, "ALamp::Glow"), Question::Sequencer).fixes.front();
    }

    /// Promises what animatingFix does, with other edits.
    Fix fixWith(std::vector<Edit> edits) const
    {
        Fix fix = animatingFix();
        fix.textEdits = fixFromEdits({}, std::move(edits)).textEdits;
        return fix;
    }

    Edit adding(const char* specifier) const
    {
        return {Edit::Kind::AddSpecifier, specifier, &subjectOf(*m_project, "ALamp::Glow").leaf()};
    }

    std::vector<FileChange> changesOf(const Fix& fix) const
    {
        return verifyFixes(*m_project, {&fix, 1}).value().changes;
    }
    Text refusalOf(const Fix& fix) const
    {
        const auto verified = verifyFixes(*m_project, {&fix, 1});
        const WriteResult done = verified ? writeChanges(verified->changes) : std::unexpected(verified.error());
        return done ? "" : done.error().id();
    }

    std::unique_ptr<QTemporaryDir> m_folder;
    ProjectPtr m_project;

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        writeBytes(path("Lamp.h"), kHeader);
        m_project = loadedProject(m_folder->path(), EngineVersion{5, 6});
    }

    void keepsPermissionsAndCanBeUndone()
    {
        QFile::setPermissions(path("Lamp.h"), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        const QFile::Permissions permissions = QFile::permissions(path("Lamp.h"));
        const std::vector<FileChange> changes = changesOf(animatingFix());
        QVERIFY(writeChanges(changes));
        QVERIFY(readBytes(path("Lamp.h")).contains("UPROPERTY(EditAnywhere, Interp)"));
        QCOMPARE(QFile::permissions(path("Lamp.h")), permissions);
        QVERIFY(writeChanges(reversed(changes)));
        QCOMPARE(readBytes(path("Lamp.h")), kHeader);
    }

    void undoNeverTakesLaterWorkWithIt()
    {
        const std::vector<FileChange> changes = changesOf(animatingFix());
        QVERIFY(writeChanges(changes));
        writeBytes(path("Lamp.h"), readBytes(path("Lamp.h")) + "// Later.\n");
        QVERIFY(!writeChanges(reversed(changes)));
        QVERIFY(readBytes(path("Lamp.h")).endsWith("// Later.\n"));
    }

    void mergesEditsInTheirOrderAndLeavesOutThoseThatOverlap()
    {
        const auto file = std::make_shared<const EditableFile>(FileChange{"A.h", "", "0123456789"}, Text());
        PlacementMerger merger;
        const auto add = [&](std::vector<Replacement> edits) { return merger.add({{file, std::move(edits)}}); };
        QVERIFY(add({{Span{4, 6}, "x"}, {Span::at(8), "b"}}));
        QVERIFY(add({{Span::at(1), "y"}, {Span{4, 6}, "x"}, {Span::at(8), "a"}}));
        QVERIFY(!add({{Span::at(0), "lost"}, {Span{5, 7}, "z"}}));
        QVERIFY(!add({{Span{3, 5}, "z"}}));
        QVERIFY(!add({{Span{4, 6}, "z"}}));
        QVERIFY(add({{Span::at(6), "c"}}));
        QCOMPARE(spliced(file->text, merger.merged().front().replacements), "0y123xc67ba89");
    }

    void refusesAChangedFile()
    {
        const QDateTime time = QFileInfo(path("Lamp.h")).lastModified();
        writeBytes(path("Lamp.h"), QByteArray(kHeader) + "\n");
        QCOMPARE(refusalOf(animatingFix()), "file-changed");

        writeBytes(path("Lamp.h"), QByteArray(kHeader).replace("Glow", "Grow"));
        QFile file(path("Lamp.h"));
        QVERIFY(file.open(QIODevice::ReadWrite) && file.setFileTime(time, QFile::FileModificationTime));
        QCOMPARE(refusalOf(animatingFix()), "file-changed");
    }

    void refusesAReadOnlyFile()
    {
        QFile::setPermissions(path("Lamp.h"), QFile::ReadOwner);
        QCOMPARE(refusalOf(animatingFix()), "file-read-only");
        QCOMPARE(readBytes(path("Lamp.h")), kHeader);
    }

    void aFailedWriteLeavesTheFileWhole()
    {
        const std::vector<FileChange> changes = changesOf(animatingFix());
        WriteResult written;
        if (!withFullDisk(0, [&] { written = writeChanges(changes); }))
            QSKIP("This system cannot limit the size of files.");
        QVERIFY(!written);
        QCOMPARE(readBytes(path("Lamp.h")), kHeader);
    }

    void refusesABrokenPromise()
    {
        QCOMPARE(refusalOf(fixWith({adding("Transient")})), "fix-misses-verdict");
        QCOMPARE(refusalOf(fixWith({adding("Interp"), adding("VisibleAnywhere")})), "fix-adds-error");
        Fix idle = fixWith({adding("Interp")});
        idle.checkId = "object-without-uproperty";
        idle.subject = "ALamp::Target";
        QCOMPARE(refusalOf(idle), "fix-leaves-finding");
        QCOMPARE(readBytes(path("Lamp.h")), kHeader);
    }

    void triageWritesNoIdThatTheSettingsWouldRefuse()
    {
        const Problem mistake{.id = "invalid-config"};
        QVERIFY(!turningOff(*m_project, mistake.id));
        QVERIFY(!addingToBaseline(*m_project, {&mistake, 1}));
        QVERIFY(turningOff(*m_project, "lfs-pointer"));
    }

    void changesSeveralFilesOrNone()
    {
        const Edit lines{
            .kind = Edit::Kind::AddIniLines, .name = "S", .value = "K=1", .path = "Settings/DefaultGame.ini"};
        const std::vector<FileChange> changes = changesOf(fixWith({adding("Interp"), lines}));
        // The header is written first. The folder of the second file then cannot be made.
        writeBytes(path("Settings"), "");
        QVERIFY(!writeChanges(changes));
        QCOMPARE(readBytes(path("Lamp.h")), kHeader);

        QVERIFY(QFile::remove(path("Settings")));
        QVERIFY(writeChanges(changes));
        QCOMPARE(readBytes(path("Settings/DefaultGame.ini")), "[S]\nK=1\n");
        QVERIFY(writeChanges(reversed(changes)));
        QVERIFY(!QFile::exists(path("Settings/DefaultGame.ini")));
    }
};

PROPSCOPE_SUITE(ApplyingTest)

} // namespace propscope::test

#include "ApplyingTest.moc"
