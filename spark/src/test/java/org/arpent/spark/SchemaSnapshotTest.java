package org.arpent.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What Spark programs rely on. The job's own columns are held in {@link SparkTest}, which has a session. */
class SchemaSnapshotTest {
    static final String PROMISE =
            "Nothing here may go or change, and a new field comes last. If you added one, add it here: see docs/compatibility.md";

    @Test
    void keepsTheFieldsOfAResult() {
        assertThat(ResultRows.SCHEMA.catalogString()).as(PROMISE).isEqualTo("""
                struct<language:string,entities:array<struct<id:int,name:string,type:string,mentions:array<struct<\
                start:int,end:int,text:string,sentence:int,kind:string,antecedent:int,confidence:double>>,\
                aliases:array<string>,members:array<int>,key:string>>,warnings:array<string>,error:string,\
                quotations:array<struct<start:int,end:int,speaker:int,confidence:double>>,extracted:string>""");
    }

    @Test
    void keepsTheFieldsOfChunks() {
        assertThat(ResultRows.CHUNKS.catalogString()).as(PROMISE).isEqualTo("""
                struct<chunks:array<struct<start:int,end:int,text:string,original:string,edits:array<struct<\
                start:int,end:int,original:string,replacement:string,entity:int,confidence:double>>,\
                entities:array<struct<id:int,name:string,type:string,key:string,confidence:double>>,\
                context:string,title:string,headings:array<string>,page:int>>,warnings:array<string>,error:string>""");
    }

    @Test
    void keepsTheFieldsOfATable() {
        assertThat(EntitiesFunction.SCHEMA.catalogString()).as(PROMISE).isEqualTo("""
                struct<entities:array<struct<key:string,name:string,aliases:array<string>,type:string,gender:string,\
                documents:int,mentions:bigint>>,failed:bigint>""");
    }

    @Test
    void keepsTheOptionsOfTheJob() {
        Stream<String> options = JobCommand.commandLine().getCommandSpec().options().stream()
                .map(option -> String.join(",", option.names()) + " " + option.arity() + " " + option.paramLabel()
                        + " [" + option.initialValue() + "]");
        assertThat(options)
                .as(PROMISE)
                .containsExactlyInAnyOrder(
                        "--from 1 json|parquet|files [null]",
                        "--column 1 NAME [text]",
                        "--model 1 NAME|FILE []",
                        "--accurate 0 <accurate> [false]",
                        "--entities 1 FILE [null]",
                        "--partitions 1 N [0]",
                        "-h,--help 0 <help> [false]");
    }
}
