import { startBenchmark } from "./benchmark";
import { startReader } from "./reader";

startReader();
startBenchmark();
