import { startBenchmark } from "./benchmark";
import { startReader } from "./reader";

addEventListener("DOMContentLoaded", startReader);
startBenchmark();
