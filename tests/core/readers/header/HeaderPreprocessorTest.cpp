#include "tests/core/readers/header/HeaderOutline.h"
#include "tests/support/Suite.h"

namespace propscope::test {

class HeaderPreprocessorTest : public QObject {
    Q_OBJECT

private slots:
    void readsBranches_data()
    {
        QTest::addColumn<QString>("condition");
        QTest::addColumn<QString>("version");
        QTest::addColumn<QString>("expected");
        QTest::newRow("0") << "if 0" << "5.6" << "UBox(Else)";
        QTest::newRow("1") << "if 1 // on" << "5.6" << "UBox(Body)";
        QTest::newRow("!0") << "if !0" << "5.6" << "UBox(Else)";
        QTest::newRow("CPP") << "if CPP" << "5.6" << "UBox(Else) macro-in-skipped-block@3";
        QTest::newRow("!CPP") << "if !CPP" << "4.27" << "UBox(Body) macro-in-skipped-block@5";
        QTest::newRow("editor data") << "if WITH_EDITORONLY_DATA && X" << "5.6" << "UBox(Body Else)";
        QTest::newRow("editor") << "if WITH_EDITOR" << "5.6" << "UBox(Body Else)";
        QTest::newRow("engine") << "if WITH_ENGINE" << "5.4" << "UBox(Body) macro-in-skipped-block@5";
        QTest::newRow("engine in 4") << "if WITH_ENGINE" << "4.27"
                                     << "UBox() macro-in-skipped-block@3 macro-in-skipped-block@5";
        QTest::newRow("tests") << "if WITH_TESTS" << "5.6" << "UBox(Body Else)";
        QTest::newRow("older") << "if UE_VERSION_OLDER_THAN(5, 7, 0)" << "5.6" << "UBox(Body)";
        QTest::newRow("not older") << "if !UE_VERSION_OLDER_THAN(5, 7, 0)" << "5.6" << "UBox(Else)";
        QTest::newRow("newer") << "if UE_VERSION_NEWER_THAN(5,6,0)" << "5.6" << "UBox(Else)";
        QTest::newRow("newer or equal") << "if UE_VERSION_NEWER_THAN_OR_EQUAL(5,6,0)" << "5.6" << "UBox(Body)";
        QTest::newRow("older in 5.4") << "if UE_VERSION_OLDER_THAN(5, 7, 0)" << "5.4"
                                      << "UBox() macro-in-skipped-block@3 macro-in-skipped-block@5";
        QTest::newRow("negated") << "if !WITH_EDITOR" << "5.6"
                                 << "UBox() macro-in-skipped-block@3 macro-in-skipped-block@5";
        QTest::newRow("ifdef") << "ifdef WITH_EDITOR" << "5.6"
                               << "UBox() macro-in-skipped-block@3 macro-in-skipped-block@5";
    }

    void readsBranches()
    {
        QFETCH(QString, condition);
        QFETCH(QString, version);
        QFETCH(QString, expected);
        const FileContents contents = readMembers(
            concat("#", condition.toStdString(), "\nUPROPERTY() int32 Body;\n#else\nUPROPERTY() int32 Else;\n#endif"),
            *EngineVersion::parse(version.toStdString()));
        QCOMPARE((typeOutline(contents) + ' ' + problemOutline(contents)).trimmed(), expected);
    }

    void marksEditorMembers()
    {
        const FileContents contents = readMembers("#if WITH_EDITOR\nUPROPERTY() int32 A;\n"
                                                  "#if WITH_EDITORONLY_DATA\n#else\nUPROPERTY() int32 B;\n#endif\n"
                                                  "#endif\nUPROPERTY() int32 C;");
        const auto properties = contents.types.at(0).properties;
        QCOMPARE(properties[0].traits, MemberTraits(MemberTrait::WithEditor));
        QCOMPARE(properties[1].traits, MemberTraits({MemberTrait::WithEditor, MemberTrait::EditorOnlyData}));
        QVERIFY(properties[2].traits.empty());
    }

    void saysWhetherTheVersionMatters()
    {
        QVERIFY(readMembers("#if WITH_ENGINE\n#endif").dependsOnVersion);
        QVERIFY(readMembers("#if UE_VERSION_OLDER_THAN(5, 1, 0)\n#endif", {4, 27}).dependsOnVersion);
        QVERIFY(!readMembers("#if WITH_EDITOR\n#elif OTHER\n#endif").dependsOnVersion);
    }

    void readsFiles_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("types");
        QTest::addColumn<QString>("problems");
        QTest::newRow("include guard") << "// Licence\n"
                                          "#ifndef A_H\n"
                                          "#define A_H\n"
                                          "USTRUCT() struct FA { UPROPERTY() int32 X; };\n"
                                          "#endif"
                                       << "FA(X)" << "include-guard@2";
        QTest::newRow("guard with defined")
            << "#if !defined(A_H)\n#define A_H\nUSTRUCT() struct FA { UPROPERTY() int32 X; };\n#endif" << "FA(X)"
            << "include-guard@1";
        QTest::newRow("default of a macro")
            << "#ifndef ON\n#define ON 1\n#endif\nUSTRUCT() struct FA { UPROPERTY() int32 X; };\n"
            << "FA(X)" << "";
        QTest::newRow("no guard") << "#ifndef OFF\nUSTRUCT() struct FA { UPROPERTY() int32 X; };\n#endif" << ""
                                  << "macro-in-skipped-block@2 macro-in-skipped-block@2";
        QTest::newRow("noexport") << "#if !CPP\nUSTRUCT(noexport) struct FA { UPROPERTY() int32 X; };\n#endif"
                                  << "FA(X)" << "";
        QTest::newRow("elif afresh") << "#if OTHER\n#elif 1\nUSTRUCT() struct FA { UPROPERTY() int32 X; };\n#endif"
                                     << "FA(X)" << "";
        QTest::newRow("dead inside hidden")
            << "#if OTHER\n#if 0\nUSTRUCT() struct FA { UPROPERTY() int32 X; };\n#endif\n#endif" << "" << "";
        QTest::newRow("comment in directive") << "#define A /*\n"
                                                 "USTRUCT() struct FA { UPROPERTY() int32 X; };\n"
                                                 "*/ 1\n"
                                                 "#include \"a/*.h\"\n"
                                                 "USTRUCT() struct FA { UPROPERTY() int32 X; };\n"
                                              << "FA(X)" << "";
        QTest::newRow("no endif") << "#if WITH_EDITOR\nUSTRUCT() struct FA { UPROPERTY() int32 X; };\n"
                                  << "FA(X)" << "unterminated-if@1";
        QTest::newRow("no if") << "USTRUCT() struct FA { UPROPERTY() int32 X; };\n#endif" << "FA(X)"
                               << "unmatched-directive@2";
        QTest::newRow("error") << "#error No\nUSTRUCT() struct FA { UPROPERTY() int32 X; };\n"
                               << "FA(X)" << "rejected-directive@1";
        QTest::newRow("late include") << "#include \"A.generated.h\"\n"
                                         "#include \"B.h\"\n"
                                         "USTRUCT() struct FA { UPROPERTY() int32 X; };\n"
                                      << "FA(X)" << "include-after-generated@2";
        QTest::newRow("no reflection") << "#error No\nvoid F( {" << "" << "";
    }

    void readsFiles()
    {
        QFETCH(QString, source);
        QFETCH(QString, types);
        QFETCH(QString, problems);
        const FileContents contents = readHeader(source.toStdString(), {});
        QCOMPARE(typeOutline(contents), types);
        QCOMPARE(problemOutline(contents), problems);
    }
};

PROPSCOPE_SUITE(HeaderPreprocessorTest)

} // namespace propscope::test

#include "HeaderPreprocessorTest.moc"
