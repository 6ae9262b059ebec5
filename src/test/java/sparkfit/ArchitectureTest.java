package sparkfit;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.type;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.GeneralCodingRules.ACCESS_STANDARD_STREAMS;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sparkfit.engine.RuleSet;

/** Data flows one way: input and eventlog, then facts, engine and report. */
class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(location ->
                    !location.contains("/sparkfit/rules/") && !location.contains("/org/drools/")) // compiled from DRL
            .importUrl(Advisor.class.getProtectionDomain().getCodeSource().getLocation());

    @Test
    void eachPackageUsesOnlyThoseBeforeIt() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .ensureAllClassesAreContainedInArchitecture()
                .layer("spark")
                .definedBy("sparkfit.spark..")
                .layer("facts")
                .definedBy("sparkfit.facts..")
                .layer("files")
                .definedBy("sparkfit.files..")
                .layer("readers")
                .definedBy("sparkfit.input..", "sparkfit.eventlog..")
                .layer("engine")
                .definedBy("sparkfit.engine..")
                .layer("report")
                .definedBy("sparkfit.report..")
                .layer("library")
                .definedBy("sparkfit", "sparkfit.audit..", "sparkfit.fix..")
                .layer("commands")
                .definedBy("sparkfit.cli..", "sparkfit.fleet..")
                .whereLayer("spark")
                .mayNotAccessAnyLayer()
                .whereLayer("facts")
                .mayOnlyAccessLayers("spark")
                .whereLayer("files")
                .mayOnlyAccessLayers("facts")
                .whereLayer("readers")
                .mayOnlyAccessLayers("facts", "spark")
                .whereLayer("engine")
                .mayOnlyAccessLayers("facts", "spark")
                .whereLayer("report")
                .mayOnlyAccessLayers("engine", "files", "facts", "spark")
                .whereLayer("commands")
                .mayNotBeAccessedByAnyLayer()
                .check(PRODUCT);
    }

    @ParameterizedTest
    @CsvSource({
        "org.drools.., sparkfit.engine..",
        "org.kie.., sparkfit.engine..",
        "org.apache.spark.., sparkfit.fleet..",
        "org.apache.hadoop.., sparkfit.fleet.."
    })
    void aFrameworkStaysInOnePackage(String framework, String owner) {
        noClasses()
                .that()
                .resideOutsideOfPackage(owner)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(framework)
                .check(PRODUCT);
    }

    @Test
    void onlyTheCodeThatLoadsRulesUsesDroolsInternals() {
        noClasses()
                .that()
                .resideOutsideOfPackage("sparkfit.engine.compile")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.drools..", "org.kie.internal..")
                .check(PRODUCT);
    }

    @Test
    void onlyTheCommandsParseArguments() {
        noClasses()
                .that()
                .resideOutsideOfPackages("sparkfit.cli..", "sparkfit.fleet..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("picocli..")
                .check(PRODUCT);
    }

    @Test
    void theCommandsReachTheRulesOnlyThroughTheAdvisor() {
        noClasses()
                .that(resideInAPackage("sparkfit.cli.."))
                .should()
                .dependOnClassesThat(type(RuleSet.class))
                .check(PRODUCT);
    }

    @Test
    void factsCannotBeReassigned() {
        fields().that()
                .areDeclaredInClassesThat()
                .resideInAPackage("sparkfit.facts..")
                .and()
                .areNotPrivate()
                .should()
                .beFinal()
                .check(PRODUCT);
    }

    @Test
    void theLibraryPrintsNothing() {
        noClasses()
                .that()
                .resideOutsideOfPackages("sparkfit.cli..", "sparkfit.fleet..")
                .should(ACCESS_STANDARD_STREAMS)
                .check(PRODUCT);
    }
}
